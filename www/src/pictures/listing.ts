import { html, nothing, type TemplateResult } from "lit";

const TOKEN = /(#.*|\b(?:g|h|f|def|while|for|in|if|not|or|and|return|continue|break|is|else)\b)/;

/** A short Python listing. `active` are the lines, from 0, that have just run. */
export function listing(code: string, active: readonly number[]): TemplateResult {
  const line = (text: string, index: number): TemplateResult =>
    html`<span class="line" aria-current=${active.includes(index) ? "step" : nothing}>${text.split(TOKEN).map(coloured)}</span>`;
  return html`<code class="listing">${code.split("\n").map(line)}</code>`;
}

function coloured(part: string, index: number): unknown {
  if (index % 2 === 0) return part;
  return html`<span class=${part.startsWith("#") ? "comment" : part.length === 1 ? part : "keyword"}>${part}</span>`;
}
