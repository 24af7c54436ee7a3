// Any task as a worksheet has it.

import type { TaskRef } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { openTask, titleOf } from "./catalogue";
import type { Handles } from "./handles";
import { prose, type Words } from "./words";

export interface Printed {
  /** With no full stop at its end. */
  title: string;
  statement: unknown;
  figure: unknown;
  /** Lettered, and each with room for its answer. */
  questions: TemplateResult[];
  /** To follow the title. */
  key: TemplateResult;
}

/** Nothing for a program. The figures last as long as the handles. */
export function paperOf(task: TaskRef, handles: Handles): Printed | undefined {
  const variant = openTask(task, handles);
  if (!variant) return undefined;
  const { figure, questions, blanks, hasLongAnswers, key, keyFigures } = variant.paper();
  const letter = (index: number): string => (questions.length > 1 ? `${"абвгдежзик"[index]})\u00a0` : "");
  const question = (text: Words, index: number): TemplateResult =>
    blanks?.[index]
      ? html`<p>${letter(index)}${prose(text)}</p>${blanks[index]}`
      : html`<p class="blank-line ${hasLongAnswers ? "long" : ""}">${letter(index)}${prose(text)}</p>`;
  const { preface, statement } = variant;
  return {
    title: titleOf(task).replace(/\.$/, ""),
    statement: html`${preface ? html`<span class="statement">${preface}</span><br />` : nothing}${prose(statement)}`,
    figure,
    questions: questions.map(question),
    key: keyFigures
      ? html`${key.map((text, index) => html`<p>${letter(index)}${text}</p>${keyFigures[index]}`)}`
      : html`${key.map((text, index) => letter(index) + text).join("; ")}.`,
  };
}
