// A trace table as it is handed out on paper, and as it grows on the screen.

import type { TraceRow } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import type { Playback } from "../../pictures/trace/playback";
import { entryName, queueHeading, traceRows, traceTable } from "../../pictures/trace/table";

/** What the wall has room for beside the graph: lines, and the characters in a line of the queue. */
const WALL = { lines: 11, width: 24 };

/** Row 0 is filled in, as a sample. */
export function blankTable(playback: Playback, rows: number): TemplateResult {
  const start = traceRows(playback, 0, 1)[0]?.queue[0];
  const blank = (_: unknown, index: number): TemplateResult =>
    html`<tr><th scope="row">${index + 1}</th><td></td><td></td></tr>`;
  return html`<table class="blank-table">
    <tr><th scope="col">Шаг</th><th scope="col">Раскрыли</th><th scope="col">${queueHeading(playback)}</th></tr>
    <tr><th scope="row">0</th><td>—</td><td>${start ? entryName(playback, start) : nothing}</td></tr>
    ${Array.from({ length: rows }, blank)}
  </table>`;
}

/** The picture of the search after a row, and the table up to it. On the wall the first rows make way for the last. */
export function tableSoFar(playback: Playback, row: number, picture: unknown, isOnWall: boolean): TemplateResult {
  const rows = traceRows(playback, 0, row + 1);
  const linesOf = ({ queue }: TraceRow): number =>
    Math.ceil(queue.map((entry) => entryName(playback, entry)).join("; ").length / WALL.width) || 1;
  const lines = (): number => rows.reduce((sum, row) => sum + linesOf(row), 0);
  while (isOnWall && rows.length > 1 && lines() > WALL.lines) rows.shift();
  return html`<div class="table-so-far"><div class="task-board">${picture}</div>${traceTable(playback, rows, row)}</div>`;
}
