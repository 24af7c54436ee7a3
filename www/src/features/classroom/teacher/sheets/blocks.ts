// Tasks as they are printed: blocks, which no page break divides, and the key.

import type { TaskRef } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import type { Handles } from "../../../../task/handles";
import { paperOf } from "../../../../task/paper";
import "../../homework/tasks";

export interface PrintedTask {
  blocks: TemplateResult[];
  key: TemplateResult;
}

export function printedTask(task: TaskRef, place: number, handles: Handles): PrintedTask {
  const printed = paperOf(task, handles);
  if (!printed) return { blocks: [], key: html`` };
  const { title, statement, figure, questions, key } = printed;
  const head = html`<p><b>${place}. ${title}.</b> ${statement}</p>${figure}`;
  return {
    blocks: task.source === "own" ? [head, ...questions] : [html`${head}${questions}`],
    key: html`<div><b>${place}. ${title}:</b> ${key}</div>`,
  };
}
