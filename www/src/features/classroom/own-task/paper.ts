import type { MapHandle, OwnKey, OwnQuestion, OwnTask } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { number } from "../../../base/russian";
import { traceRows, traceTable } from "../../../pictures/trace/table";
import type { Paper } from "../../../task/kind";
import { blankTable } from "../../../task/questions/table-steps";
import { verbatim } from "../../../task/words";
import { askOf, rulesOf } from "./asks";
import { keyText } from "./key";
import type { OpenedTask } from "./opened";
import { picture } from "./picture";

/** A larger map has no room for a number and a cost in each cell, and is printed as a picture. */
const MOST_DRAWN = 22;
/** The count of a table's rows must not give its length away. */
const TABLE_ROWS_STEP = 4;

export function ownPaper(opened: OpenedTask, keys: OwnKey[]): Paper {
  const { task, map } = opened;
  const isDrawn = map && Math.max(map.rows, map.cols) <= MOST_DRAWN;
  const runs = task.questions.map((question) =>
    question.ask === "table" ? opened.playback(question.method) : undefined,
  );
  const rowsFor = (expanded: number): number => Math.ceil((expanded + 1) / TABLE_ROWS_STEP) * TABLE_ROWS_STEP;
  const asked = (question: OwnQuestion): TemplateResult =>
    verbatim(`${askOf(opened, question)} ${rulesOf(opened, question)}`);
  return {
    figure: html`<div class="own-figure">${isDrawn ? paperMap(task, map) : picture(opened)}</div>`,
    questions: task.questions.map(asked),
    blanks: runs.map((run) => run && blankTable(run, rowsFor(run.outcome.expanded))),
    hasLongAnswers: true,
    key: keys.map((key, index) => keyText(opened, index, key)),
    keyFigures: runs.map((run) => run && traceTable(run, traceRows(run))),
  };
}

function paperMap({ start, goal }: OwnTask, map: MapHandle): TemplateResult {
  const cell = (_: unknown, index: number): TemplateResult => {
    const cost = map.cost(index);
    const look = cost === 0 ? "mountain" : index === start || index === goal ? "end" : "";
    return html`<div class=${look}><i>${index}</i><span>${cost === 0 ? "▲" : cost === 1 ? nothing : number(cost)}</span></div>`;
  };
  return html`<div class="paper-map" style="--cols: ${map.cols}">${Array.from({ length: map.rows * map.cols }, cell)}</div>
    <p>В углу клетки — её номер, в середине — цена, если она не 1. ▲ — гора, через неё не пройти. Старт и цель обведены.</p>`;
}
