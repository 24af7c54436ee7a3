import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { colouredLines } from "../../../pictures/program/source";
import { type Gap, lineWith } from "./stages";

export interface GapActions {
  /** Her own lines that have worked, here or on another device. They are offered after the options. */
  worked: readonly string[];
  type(text: string): void;
  /** A tap on an option, or Enter. */
  commit(text: string): void;
}

/** A gap among the lines round it, which `source` has with the model answer, and the pieces that can be tapped into it. */
export function gapView(source: string, gap: Gap, fill: string, { worked, type, commit }: GapActions): TemplateResult {
  const lines = source.split("\n");
  const at = lines.findIndex((line) => line.trim() === lineWith(gap, gap.answer));
  const shown = lines.slice(at - gap.context[0], at + gap.context[1] + 1);
  const margin = Math.min(...shown.filter(Boolean).map(indentOf));
  const [before = "", after = ""] = gap.line.split("…");
  const textOf = ({ target }: Event): string => (target as HTMLInputElement).value;
  const field = html`${coloured(before)} <input type="text" aria-label="Пропуск в строке ${gap.line}" placeholder="?"
    style="width: ${Math.max(fill.length, 6) + 2}ch" autocomplete="off" autocapitalize="off" spellcheck="false" maxlength="120"
    enterkeyhint="go" .value=${live(fill)} @input=${(event: Event) => type(textOf(event))}
    @keydown=${(event: KeyboardEvent) => event.key === "Enter" && commit(textOf(event))} />${after}`;
  const option = (text: string): TemplateResult =>
    html`<button type="button" aria-pressed=${text === fill.trim()} @click=${() => commit(text)}>${text}</button>`;
  const options = new Set([...Object.keys(gap.options), ...[...worked].sort()]);
  return html`<div class="gap">
    <div class="code-lines">${shown.map((line, index) => codeLine(line.slice(margin), index === gap.context[0] ? field : undefined))}</div>
    <div class="segmented" role="group" aria-label="Что вставить">${[...options].map(option)}</div>
  </div>`;
}

/** A line that wraps under its own indent, so that a phone cuts nothing off. */
export function codeLine(line: string, content?: unknown): unknown {
  return line ? html`<div style="--indent: ${indentOf(line)}">${content ?? coloured(line.trim())}</div>` : nothing;
}

function indentOf(line: string): number {
  return line.search(/\S/);
}

function coloured(text: string): unknown {
  return colouredLines(text)[0];
}
