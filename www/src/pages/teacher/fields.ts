import { html, type TemplateResult } from "lit";
import { quoted } from "../../common/russian";
import { checkbox } from "../../elements/controls";
import { InputError } from "../../engine/problems";
import { KINDS } from "../../task/practice/kinds";
import { readVariant, VARIANT_RULE } from "../../task/practice/variants";

export const MOST_VARIANTS = 40;

export function textField(label: string, value: string, onInput: (text: string) => void): TemplateResult {
  return html`<label class="field">${label}
    <input type="text" autocomplete="off" .value=${value} @input=${(event: Event) => onInput((event.target as HTMLInputElement).value)} /></label>`;
}

/** The chosen kinds stay in the order of the lessons. */
export function kindPicker(chosen: readonly string[], onChange: (chosen: string[]) => void): TemplateResult {
  const toggle = (toggled: string, isOn: boolean): void =>
    onChange(KINDS.map(({ id }) => id).filter((id) => (id === toggled ? isOn : chosen.includes(id))));
  return html`<fieldset><legend>Темы</legend>
    ${KINDS.map(({ id, title }) => checkbox(title, chosen.includes(id), (isOn) => toggle(id, isOn)))}
  </fieldset>`;
}

/** Reads «1–12», «3, 17 20-25» and the like. A repeated number counts once. */
export function readVariants(text: string): number[] {
  const variants = new Set<number>();
  for (const item of text
    .replace(/\s*(?:[-–—−…]|\.\.+)\s*/g, "-")
    .split(/[\s,;№]+/)
    .filter(Boolean)) {
    const ends = item.split("-").map(readVariant);
    const [first, last] = [ends[0], ends.at(-1)];
    if (!first || !last || ends.length > 2) throw new InputError(`Не читается ${quoted(item)}. ${VARIANT_RULE}`);
    if (first > last) throw new InputError(`В диапазоне ${quoted(item)} начало больше конца.`);
    for (let variant = first; variant <= last && variants.size <= MOST_VARIANTS; variant++) variants.add(variant);
  }
  if (variants.size === 0) throw new InputError("Укажите номера вариантов.");
  if (variants.size > MOST_VARIANTS) throw new InputError(`Вариантов должно быть не больше ${MOST_VARIANTS}.`);
  return [...variants];
}
