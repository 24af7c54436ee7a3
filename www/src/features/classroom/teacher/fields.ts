import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export function textField(
  label: string,
  value: string,
  onInput: (text: string) => void,
  longest = 500,
): TemplateResult {
  return html`<label class="field">${label}
    <input type="text" autocomplete="off" maxlength=${longest} .value=${live(value)}
      @input=${(event: Event) => onInput((event.target as HTMLInputElement).value)} /></label>`;
}

export function selectField<T>(
  label: string,
  options: readonly (readonly [value: T, name: string])[],
  current: T,
  onChoose: (value: T) => void,
): TemplateResult {
  const choose = (event: Event): void => {
    const chosen = options[(event.target as HTMLSelectElement).selectedIndex];
    if (chosen) onChoose(chosen[0]);
  };
  return html`<label class="field">${label}
    <select aria-label=${label} @change=${choose}>${options.map(([value, name]) => html`<option .selected=${live(value === current)}>${name}</option>`)}</select></label>`;
}

/** Takes a number as soon as it is within the limits, and shows the last one taken when the field is left. */
export function numberField(
  label: string,
  { value, least = 0, most, step = 1 }: { value: number; least?: number; most: number; step?: number },
  onInput: (value: number) => void,
): TemplateResult {
  const take = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    // Or 60, typed where 40 is the most, would leave the 6 that was taken on the way.
    if (input.validity.rangeOverflow) onInput(most);
    else if (input.validity.valid) onInput(input.valueAsNumber);
  };
  const leave = (event: Event): void => {
    (event.target as HTMLInputElement).value = String(value);
  };
  return html`<label class="field">${label}
    <input type="number" required min=${least} max=${most} step=${step} .value=${String(value)} @input=${take} @blur=${leave} /></label>`;
}

export function fileButton(label: string, onChoose: (files: File[]) => void): TemplateResult {
  const choose = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    onChoose([...(input.files ?? [])]);
    // Or the same file could not be chosen again.
    input.value = "";
  };
  return html`<label class="button file-button">${label}<input type="file" multiple @change=${choose} /></label>`;
}
