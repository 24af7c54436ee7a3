import type { Standing } from "astar-wasm";
import { html, type TemplateResult } from "lit";

export type { Standing };

/** From the best to the least. */
export const STANDINGS = {
  clean: ["✓", "решено самостоятельно"],
  mended: ["±", "решено после ошибок"],
  hinted: ["?", "решено с подсказкой"],
  seen: ["!", "решение подсмотрено"],
  begun: ["…", "начато"],
  untouched: ["·", "не начато"],
} as const satisfies Record<Standing, readonly [sign: string, name: string]>;

/** A standing's sign, with its name or with another text. */
export function badge(standing: Standing, text?: string): TemplateResult {
  const [sign, name] = STANDINGS[standing];
  return text === undefined
    ? html`<span class="badge ${standing}"><b aria-hidden="true">${sign}</b> ${name}</span>`
    : html`<span class="badge ${standing}" title=${name}><b role="img" aria-label=${name}>${sign}</b> ${text}</span>`;
}

export const STANDINGS_KEY = html`<p class="legend standings">${(Object.keys(STANDINGS) as Standing[]).map((standing) => badge(standing))}</p>`;
