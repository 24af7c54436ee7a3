import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

/** Hands counted on the wall. They outlive a screen, so that the teacher can go back to them. */
const hands = new Map<string, string>();

export interface ChoiceList {
  /** Unique on the page. */
  name: string;
  label: string;
  choices: readonly unknown[];
  chosen: number | undefined;
  /** Marks the right choice, and locks the list. */
  right?: number;
  /** Adds two fields a choice, for a show of hands before and after discussion. */
  countsHands: boolean;
}

/** One choice among several. */
export function choiceList(list: ChoiceList, onChoose: (choice: number) => void): TemplateResult {
  const { name, label, choices, chosen, right, countsHands } = list;
  const row = (choice: unknown, index: number): TemplateResult => {
    const letter = "АБВГДЕ"[index];
    const look = right === index ? "right" : right !== undefined && chosen === index ? "wrong" : "";
    return html`<div class="choice ${look}">
      <label>
        <input type="radio" name=${name} .checked=${live(chosen === index)} ?disabled=${right !== undefined}
          @change=${() => onChoose(index)} />
        <span><b>${look === "right" ? "✓" : look === "wrong" ? "✗" : letter}</b> ${choice}</span>
      </label>
      ${countsHands ? handFields(`${name} ${index}`, `за ответ ${letter}`) : nothing}
    </div>`;
  };
  return html`<div class="choices" role="radiogroup" aria-label=${label}>${choices.map(row)}</div>`;
}

/** Fields for the hands raised for one answer, before and after discussion. */
export function handFields(id: string, answer: string): TemplateResult {
  const field = (round: string): TemplateResult => {
    const key = `${id} ${round}`;
    return html`<input type="number" min="0" max="999" placeholder=${round} aria-label="Рук ${answer} ${round} обсуждения"
      title="Рук ${round} обсуждения" .value=${hands.get(key) ?? ""}
      @input=${(event: Event) => hands.set(key, (event.target as HTMLInputElement).value)} />`;
  };
  return html`<span class="hands">${field("до")}${field("после")}</span>`;
}
