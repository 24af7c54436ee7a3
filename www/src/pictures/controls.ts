import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { number } from "../base/russian";

export interface SliderOptions {
  label: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  /** What to show beside it, if not the value itself. */
  shown?: string;
}

export function slider(options: SliderOptions, onInput: (value: number) => void): TemplateResult {
  const { label, value, min, max, step = 1, shown = number(value) } = options;
  return html`
    <label class="slider">
      <span>${label}</span>
      <input type="range" min=${min} max=${max} step=${step} .value=${live(String(value))} aria-valuetext=${shown}
        @input=${(event: Event) => onInput((event.target as HTMLInputElement).valueAsNumber)} />
      <b aria-hidden="true">${shown}</b>
    </label>
  `;
}

/** A row of buttons of which one is pressed. */
export function segmented<T>(
  label: string,
  options: readonly (readonly [value: T, name: unknown])[],
  current: T,
  onChoose: (value: T) => void,
): TemplateResult {
  const button = ([value, name]: readonly [T, unknown]): TemplateResult =>
    html`<button type="button" aria-pressed=${value === current} @click=${() => onChoose(value)}>${name}</button>`;
  return html`<div class="segmented" role="group" aria-label=${label}>${options.map(button)}</div>`;
}

export function checkbox(label: string, checked: boolean, onChange: (checked: boolean) => void): TemplateResult {
  return html`
    <label class="check">
      <input type="checkbox" .checked=${live(checked)}
        @change=${(event: Event) => onChange((event.target as HTMLInputElement).checked)} />${label}
    </label>
  `;
}

/** A one-line answer that Enter submits. */
export function answerField(
  options: { label: string; value: string; placeholder?: string },
  onInput: (text: string) => void,
  onSubmit: () => void,
): TemplateResult {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return html`
    <form class="answer" @submit=${submit}>
      <label>
        <span>${options.label}</span>
        <input type="text" .value=${live(options.value)} placeholder=${options.placeholder ?? ""} autocomplete="off"
          autocapitalize="off" spellcheck="false" enterkeyhint="done"
          @input=${(event: Event) => onInput((event.target as HTMLInputElement).value)} />
      </label>
      <button class="primary">Проверить</button>
    </form>
  `;
}
