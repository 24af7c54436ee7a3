import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { Figure } from "../../../pictures/figure/figure";
import { registerProgram } from "../../../pictures/program";
import { colouredLines } from "../../../pictures/program/source";
import { linesOnlyIn, STAGES } from "./stages";

for (const { algorithm, source, output } of STAGES) registerProgram(`lesson-0/${algorithm}`, source, output);

/** The program at one stage: its loop at first, and then only the lines that change. The whole of it is folded below. */
@customElement("hp-stage-code")
export class StageCode extends Figure {
  @property() stage = "";

  protected override render(): TemplateResult {
    const index = STAGES.findIndex(({ algorithm }) => algorithm === this.stage);
    const [source, before] = [STAGES[index]?.source ?? "", STAGES[index - 1]?.source];
    const added = before ? linesOnlyIn(source, before) : [];
    const whole = html`<details>
      <summary>Вся программа: запусти и измени</summary>
      <hp-program name="lesson-0/${this.stage}" marked=${added.join(" ")}></hp-program>
    </details>`;
    const excerpt = before
      ? [lines("Было", before, linesOnlyIn(before, source), "removed"), lines("Стало", source, added, "added")]
      : lines("", source, loopOf(source), "");
    return html`${excerpt}${this.isOnWall ? nothing : whole}`;
  }
}

/** From the queue's first line to the loop's last. */
function loopOf(source: string): number[] {
  const all = source.split("\n");
  const first = all.findIndex((line) => line.startsWith("queue"));
  return Array.from({ length: all.indexOf("", first) - first }, (_, index) => first + index + 1);
}

/** Each run of neighbouring lines loses its indent, to fit a phone. */
function lines(name: string, source: string, numbers: readonly number[], look: string): TemplateResult {
  const all = source.split("\n");
  let indent = 0;
  const shown = numbers.flatMap((number, index) => {
    const line = all[number - 1] ?? "";
    if (numbers[index - 1] === number - 1) return [line.slice(indent)];
    indent = line.search(/\S/);
    return index === 0 ? [line.trimStart()] : ["...", line.trimStart()];
  });
  const code = colouredLines(shown.join("\n")).map((pieces) => [pieces, "\n"]);
  return html`<div class="excerpt ${look}">
    ${name ? html`<b>${name}</b>` : nothing}
    <pre><code>${code}</code></pre>
  </div>`;
}
