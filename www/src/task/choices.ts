import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import * as v from "valibot";
import { Stored } from "../base/store";

/** Hands counted on the wall. They last as long as the tab: over a reload, but not into the next class. */
const hands = new Stored({
  name: "hands",
  version: 1,
  area: "tab",
  isMinor: true,
  schema: v.fallback(v.record(v.string(), v.string()), {}),
  empty: {},
});

export function clearHands(): void {
  hands.remove();
}

const LETTERS = "АБВГДЕ";

export interface ChoiceList {
  /** Unique on the page. */
  name: string;
  label: string;
  choices: readonly unknown[];
  chosen: number | undefined;
  /** Marks the right choice, and locks the list. */
  right?: number;
  /** Marks the chosen one, and leaves the list open for another try. */
  judged?: "right" | "wrong";
  /** Adds two fields a choice, for a show of hands before and after discussion. */
  countsHands: boolean;
}

/** One choice among several. */
export function choiceList(list: ChoiceList, onChoose: (choice: number) => void): TemplateResult {
  const { name, label, choices, chosen, right, judged, countsHands } = list;
  const row = (choice: unknown, index: number): TemplateResult => {
    const letter = LETTERS[index];
    const lookOfChosen = right === undefined ? (judged ?? "") : "wrong";
    const look = right === index ? "right" : chosen === index ? lookOfChosen : "";
    return html`<div class="choice ${look} ${chosen === index ? "chosen" : ""}">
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

/** The hands for every choice in one line, for when a figure has taken the list's place. */
export function handTally({ name, choices, right }: ChoiceList): TemplateResult {
  const entry = (
    _: unknown,
    index: number,
  ): TemplateResult => html`<span class="votes ${index === right ? "good" : ""}">
    <b>${LETTERS[index]}${index === right ? " ✓" : ""}</b>${handFields(`${name} ${index}`, `за ответ ${LETTERS[index]}`)}
  </span>`;
  return html`<div class="tally" role="group" aria-label="Поднятые руки">
    <span class="votes muted" aria-hidden="true">Руки:</span>${choices.map(entry)}
  </div>`;
}

/** Fields for the hands raised for one answer, before and after discussion. */
export function handFields(id: string, answer: string): TemplateResult {
  const field = (round: string): TemplateResult => {
    const key = `${id} ${round}`;
    const count = (typed: string): boolean => hands.update((all) => ({ ...all, [key]: typed }));
    return html`<label>${round}<input type="number" min="0" max="999" aria-label="Сколько рук подняли ${answer} ${round} обсуждения"
      title="Сколько рук подняли ${round} обсуждения" .value=${String(hands.read()[key] ?? "")}
      @input=${(event: Event) => count((event.target as HTMLInputElement).value)} /></label>`;
  };
  return html`<span class="hands">${field("до")}${field("после")}</span>`;
}
