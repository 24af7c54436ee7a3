import { html, type TemplateResult } from "lit";

/** An amount of work, as a share of the largest that it is compared with. The number beside it is for reading. */
export function bar(amount: number, largest: number): TemplateResult {
  return html`<span class="bar" style="width: ${(100 * amount) / Math.max(largest, 1)}%"></span>`;
}
