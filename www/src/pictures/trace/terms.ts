import { html, type TemplateResult } from "lit";
import { number } from "../../base/russian";
import type { Playback } from "./playback";

/** «g = 3» in g's colour; likewise h and f. A text is put after the sign as it is. */
export function term(letter: "g" | "h" | "f", value: number | string, name: string = letter): TemplateResult {
  return html`<span class="term ${letter}">${name} = ${typeof value === "number" ? number(value) : value}</span>`;
}

/** How the estimate inside f is written: «h», or with a weight «3·h». */
export function estimateName({ facts, query: { weight = 1 } }: Playback): string {
  return weight === 1 || !facts.isWeighted ? "h" : `${number(weight)}·h`;
}
