import type { Algorithm, ProgramFinding } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { HpElement } from "../../base/element";
import { type Result, renderEvidence } from "./check";
import "./watch";

const HEADINGS: Record<Result["verdict"], string> = {
  right: "✓ Верно.",
  partly: "≈ Почти.",
  wrong: "✗ Неверно.",
  unreadable: "Программа не прочитана.",
};

const OTHER_HEADINGS: Partial<Record<ProgramFinding["kind"], string>> = {
  question: "Один вопрос.",
  needsInput: "Нужен пример ввода.",
  noDemo: "Нужен пример запуска.",
  noWalls: "Нужен другой пример.",
};

type Shown = Pick<Result, "verdict" | "message" | "line"> & Partial<Pick<Result, "report">>;

/** The verdict and its sentence. `onLine` makes a link to the line that it names. */
export function verdictView(
  { verdict, message, line, report }: Shown,
  onLine?: (line: number) => void,
): TemplateResult {
  const kind = report?.finding.kind;
  const link =
    line && onLine
      ? html`<button type="button" class="link" @click=${() => onLine(line)}>К строке ${line}</button>`
      : nothing;
  // The message of a check that ran out of time begins with its own heading.
  const heading = kind === "interrupted" ? "" : ((kind && OTHER_HEADINGS[kind]) ?? HEADINGS[verdict]);
  const lab = kind === "notPython" ? html`<a href="#/lab">Открыть лабораторию</a>` : nothing;
  return html`<p class="program-verdict ${verdict}"><b>${heading}</b> ${message} ${link}${lab}</p>`;
}

/** The stepper on a result's counterexample, at the step that went wrong. */
export function faultView(source: string, { replay }: Result, compare: Algorithm | undefined): unknown {
  if (!replay) return nothing;
  return html`<section class="watch" aria-label="Ошибка по шагам">
    <p class="watch-heading"><b>Этот запуск по шагам.</b> ${replay.step === undefined ? "Открыт его конец." : "Открыт шаг, на котором видна ошибка."}</p>
    <hp-watch .source=${source} .replay=${replay} .compare=${compare}></hp-watch>
  </section>`;
}

/** All that a check found: the verdict, the counterexample, and the stepper on it. */
@customElement("hp-code-result")
export class CodeResult extends HpElement {
  @property({ attribute: false }) source = "";
  @property({ attribute: false }) result: Result | undefined;
  @property({ attribute: false }) compare: Algorithm | undefined = "astar";

  protected override render(): unknown {
    const { source, result, compare } = this;
    if (!result) return nothing;
    return html`<div role="status">${verdictView(result)}</div>${renderEvidence(result)}${faultView(source, result, compare)}`;
  }
}
