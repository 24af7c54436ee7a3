// Tasks as they are printed: blocks, which no page break divides, and the key.

import type { MapHandle, OwnTask } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { number } from "../../../../base/russian";
import { queueHeading, traceRows, traceTable } from "../../../../pictures/trace/table";
import type { Handles } from "../../../practice/handles";
import { kindAt } from "../../../practice/kinds";
import { paperOf } from "../../../practice/paper";
import { prose } from "../../../practice/parts";
import type { Assignment } from "../../../practice/variants";
import { askOf, groundRules, rulesOf } from "../../own-task/asks";
import { keyText } from "../../own-task/key";
import { type OpenedTask, titleOfOwn } from "../../own-task/opened";
import { picture } from "../../own-task/picture";

/** A larger map has no room for a number and a cost in each cell, and is printed as a picture. */
const MOST_DRAWN = 22;
/** The count of a table's rows must not give its length away. */
const TABLE_ROWS_STEP = 4;

export interface PrintedTask {
  blocks: TemplateResult[];
  key: TemplateResult;
}

function letter(index: number, count: number): string {
  return count > 1 ? `${"абвгдежзик"[index]})\u00a0` : "";
}

function answerLine(question: unknown, isLong: boolean): TemplateResult {
  return html`<p class="blank-line ${isLong ? "long" : ""}">${question}</p>`;
}

export function printedPractice(assignment: Assignment, place: number, handles: Handles): PrintedTask {
  const { statement, figure, questions, key, hasLongAnswers = false } = paperOf(assignment, handles);
  const title = `${place}. ${kindAt(assignment.kind)?.title}`;
  const lines = questions.map((question, index) =>
    answerLine(letter(index, questions.length) + question, hasLongAnswers),
  );
  return {
    blocks: [html`<p><b>${title}.</b> ${prose(statement)}</p>${figure}${lines}`],
    key: html`<p><b>${title}:</b> ${key.map((answer, index) => letter(index, key.length) + answer).join("; ")}.</p>`,
  };
}

export function printedOwn(opened: OpenedTask, place: number): PrintedTask {
  const { task, map } = opened;
  const title = `${place}. ${titleOfOwn(task).replace(/\.$/, "")}`;
  const isDrawn = map && Math.max(map.rows, map.cols) <= MOST_DRAWN;
  const head = html`<p class="statement"><b>${title}.</b> ${task.statement.trim()}</p><p>${groundRules(opened)}</p>
    <div class="own-figure">${isDrawn ? paperMap(task, map) : picture(opened)}</div>`;
  const parts = task.questions.map((question, index) => {
    const mark = letter(index, task.questions.length);
    const asked = `${mark}${askOf(opened, question)} ${rulesOf(opened, question)}`;
    const answer = html`<p>${mark}${keyText(opened, index)}</p>`;
    if (question.ask !== "table") return { block: answerLine(asked, question.ask !== "cost"), answer };
    const playback = opened.playback(question.method);
    const rows = Math.ceil((playback.outcome.expanded + 1) / TABLE_ROWS_STEP) * TABLE_ROWS_STEP;
    return {
      block: html`<p>${asked}</p>${blankTable(queueHeading(playback), rows)}`,
      answer: html`${answer}${traceTable(playback, traceRows(playback))}`,
    };
  });
  return {
    blocks: [head, ...parts.map(({ block }) => block)],
    key: html`<p><b>${title}</b></p>${parts.map(({ answer }) => answer)}`,
  };
}

function blankTable(queue: string, rows: number): TemplateResult {
  return html`<table class="blank-table">
    <tr><th scope="col">Шаг</th><th scope="col">Раскрыли</th><th scope="col">${queue}</th></tr>
    ${Array.from({ length: rows }, (_, index) => html`<tr><td>${index + 1}</td><td></td><td></td></tr>`)}
  </table>`;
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
