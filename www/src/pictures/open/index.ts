import type { Reading, Readings } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { HpElement } from "../../base/element";
import { explainReadingProblem } from "../../engine/problems/reading";
import { tellDifference, tellReading, tellShared } from "../../engine/readings/words";
import { Opener, type Source } from "../../works/opener";
import "./picture";

declare global {
  interface HTMLElementEventMap {
    "reading-open": CustomEvent<Reading & { says: string }>;
    /** All that was given has been opened, as a reading or by the opener's host. */
    "open-done": CustomEvent<undefined>;
  }
}

const EXAMPLE = "S..#\n.#..\n...G\n\nили {'A': {'B': 2}}";

/** The form that opens a map or a graph from a text, a file or a picture, and asks what the text leaves open. */
@customElement("hp-open")
export class OpenForm extends HpElement {
  @property() label = "Карта или граф текстом";
  /** More buttons for the text in the field. */
  @property({ attribute: false }) actions: unknown;
  /** A page that also takes drops and links brings its own. It changes in place. */
  @property({ attribute: false, hasChanged: () => true }) opener = new Opener({
    open: (reading) => this.emit("reading-open", { ...reading, says: tellReading(reading) }),
    onChange: () => this.requestUpdate(),
  });

  /** What has been brought into view already. */
  private shown: unknown;

  protected override render(): TemplateResult {
    const { opener } = this;
    const onInput = (event: Event): void => {
      opener.draft = (event.target as HTMLTextAreaElement).value;
    };
    return html`
      <form @submit=${this.onSubmit}>
        <label><span>${this.label}</span>
          <textarea rows=${opener.last ? 3 : 7} spellcheck="false" autocapitalize="off" wrap="off" placeholder=${EXAMPLE}
            .value=${live(opener.draft)} @input=${onInput}></textarea>
        </label>
        <div class="open-buttons">
          <button class="primary">Открыть текст</button>
          <button type="button" @click=${() => this.querySelector("input")?.click()}>Выбрать файлы…</button>
          ${this.actions}
          <input type="file" multiple hidden @change=${this.onFiles} />
        </div>
      </form>
      ${this.refusal()}${opener.last ? this.choices(opener.last.source, opener.last.chosen) : nothing}
    `;
  }

  protected override updated(): void {
    const { refusal, last } = this.opener;
    const news = refusal ?? (last?.chosen ? undefined : last?.source);
    if (news && news !== this.shown) {
      requestAnimationFrame(() =>
        this.querySelector(".open-refusal, .open-choices")?.scrollIntoView({ block: "nearest" }),
      );
    }
    this.shown = news;
  }

  private refusal(): unknown {
    if (!this.opener.refusal) return nothing;
    const { message, retry } = this.opener.refusal;
    return html`<div class="open-refusal" role="alert">
      <p>${message}</p>
      ${retry && html`<button type="button" @click=${() => this.finish(retry())}>Прочитать как Windows-1251</button>`}
    </div>`;
  }

  private choices(source: Source, chosen: Reading | undefined): unknown {
    const { list, doubt } = source.readings;
    if (chosen && list.length === 1) return html`<p class="small" role="status">${tellReading(chosen)}</p>`;
    const card = (reading: Reading): TemplateResult => html`<li>
      <button type="button" aria-pressed=${chosen ? reading === chosen : nothing}
        @click=${() => this.finish(this.opener.choose(reading, source))}>
        ${list.length > 1 ? tellDifference(reading, list) : "Открыть так"}
      </button>
      <hp-reading-picture .reading=${reading}></hp-reading-picture>
    </li>`;
    return html`<section class="open-choices" aria-label="Прочтения">
      ${doubt && !chosen ? html`<p class="open-refusal" role="alert">${explainReadingProblem(doubt)}</p>` : nothing}
      <p role="status">${chosen ? tellReading(chosen) : html`<b>${questionOf(source.readings)}</b>`}</p>
      ${chosen ? nothing : html`<p class="small">${tellShared(list)}</p>`}
      ${chosen ? nothing : this.ends(list)}
      <ul class="open-cards">${list.map(card)}</ul>
    </section>`;
  }

  private ends(list: readonly Reading[]): unknown {
    const asking = list.find((reading) => reading.needsEnds);
    if (!asking) return nothing;
    const field = (label: string, end: "start" | "goal"): TemplateResult => {
      const option = (name: string, vertex: number): TemplateResult =>
        html`<option value=${name} .selected=${live(vertex === asking[end])}>${name}</option>`;
      const choose = (event: Event): void => this.opener.setEnd(end, (event.target as HTMLSelectElement).value);
      return html`<label><span>${label}</span><select @change=${choose}>${asking.names.map(option)}</select></label>`;
    };
    return html`<div class="open-ends">${field("Старт", "start")}${field("Цель", "goal")}</div>`;
  }

  private onSubmit(event: Event): void {
    event.preventDefault();
    this.finish(this.opener.text(this.opener.draft));
  }

  private onFiles(event: Event): void {
    const input = event.target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    // Or the same file, mended, could not be picked again.
    input.value = "";
    this.finish(this.opener.files(files));
  }

  private async finish(opening: Promise<boolean>): Promise<void> {
    if (await opening) this.emit("open-done", undefined);
  }
}

function questionOf({ list, isAmbiguous }: Readings): string {
  const [first] = list;
  const unknown = [first?.markedStart === undefined && "старт", first?.markedGoal === undefined && "цель"].filter(
    Boolean,
  );
  const ends = first?.needsEnds ? `Нужно выбрать ${unknown.join(" и ")}: из текста это не ясно.` : "";
  const meaning = list.length > 1 ? "Это можно понять по-разному. Что имелось в виду?" : "Так ли это нужно понимать?";
  return isAmbiguous || !ends ? `${meaning} ${ends}` : ends;
}
