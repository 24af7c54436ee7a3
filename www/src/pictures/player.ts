import { html, nothing, svg, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { HpElement } from "../base/element";
import { number } from "../base/russian";
import type { Timeline } from "./timeline";

const SPEEDS = [0.5, 1, 2, 4, 16];
const ICONS = {
  start: "M3 3h2v10H3zM13 3v10L6 8z",
  back: "M10.5 2.5 12 4 8 8l4 4-1.5 1.5L5 8z",
  play: "M4 2l10 6-10 6z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
  next: "M5.5 2.5 4 4l4 4-4 4 1.5 1.5L11 8z",
};

/** The buttons, slider and speed of a `Timeline`. */
@customElement("hp-player")
export class Player extends HpElement {
  // The timeline changes in place, and its host draws again each time that it does.
  @property({ attribute: false, hasChanged: () => true }) timeline?: Timeline;
  /** What the slider counts. */
  @property() label = "Шаг";

  protected override render(): unknown {
    const { timeline } = this;
    if (!timeline) return nothing;
    const { position, last, isPlaying } = timeline;
    const setSpeed = (event: Event): void => {
      timeline.speed = Number((event.target as HTMLSelectElement).value);
    };
    return html`
      <span class="transport">
        ${button("В начало", ICONS.start, () => timeline.seek(0))}
        ${button("Шаг назад", ICONS.back, () => timeline.seek(timeline.position - 1))}
        ${
          isPlaying
            ? button("Пауза", ICONS.pause, () => timeline.pause(), "primary")
            : button("Запустить", ICONS.play, () => timeline.play(), "primary")
        }
        ${button("Шаг вперёд", ICONS.next, () => timeline.seek(timeline.position + 1))}
      </span>
      <input type="range" aria-label=${this.label} aria-valuetext="${position} из ${last}" min="0" max=${last}
        .value=${live(String(position))}
        @input=${(event: Event) => timeline.seek((event.target as HTMLInputElement).valueAsNumber)} />
      <select aria-label="Скорость" @change=${setSpeed}>
        ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === timeline.speed}>×${number(speed)}</option>`)}
      </select>
    `;
  }
}

function button(name: string, icon: string, onClick: () => void, look = ""): TemplateResult {
  return html`<button type="button" class="icon ${look}" aria-label=${name} title=${name} @click=${onClick}>
    <svg viewBox="0 0 16 16" aria-hidden="true">${svg`<path d=${icon} />`}</svg>
  </button>`;
}
