import type { QueueEntry, TraceRow } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { join } from "lit/directives/join.js";
import { number } from "../../base/russian";
import type { Playback } from "./playback";
import { pathName } from "./story";

/** The most entries or closed nodes that a cell of the table lists. */
export const LONGEST_LIST = 30;

/** The rows from `first` up to `end`. Row 0 shows the start in the queue. */
export function traceRows(playback: Playback, first = 0, end = playback.outcome.expanded + 1): TraceRow[] {
  return playback.run.table(first, end, LONGEST_LIST);
}

/** «b: 3», with the number that the algorithm goes by; in a tree search, the whole path. */
export function entryName(playback: Playback, { node, f, path }: QueueEntry): string {
  const name = path ? pathName(playback, path) : playback.name(node);
  return playback.facts.letter ? `${name}: ${number(f)}` : name;
}

/** «Куча (вершина: f)», or for a queue and a stack, which end is written first. */
export function queueHeading({ facts, map, query }: Playback): string {
  const { letter } = facts;
  const item = query.tree ? "путь" : map ? "клетка" : "вершина";
  const hint = letter ? `${item}: ${letter}` : facts.queue === "queue" ? "начало слева" : "верх слева";
  return `${facts.words.name} (${hint})`;
}

/** The trace table as it is handed in. `current` is the number of the row to mark. */
export function traceTable(playback: Playback, rows: readonly TraceRow[], current?: number): TemplateResult {
  // The semicolon is the entry's own, or it could wrap onto a line by itself.
  const entry = (item: QueueEntry, index: number, all: readonly QueueEntry[]): TemplateResult => {
    const name = entryName(playback, item);
    return html`<span>${item.stale ? html`<s title="устаревшая запись">${name}</s>` : name}${index + 1 < all.length ? ";" : ""}</span>`;
  };
  const row = (item: TraceRow): TemplateResult => html`
    <tr aria-current=${item.number === current ? "step" : nothing}>
      <th scope="row">${item.number}</th>
      <td>${expandedName(playback, item)}</td>
      <td>${item.queue.length > 0 ? join(item.queue.map(entry), " ") : "пусто"}${queueRest(item)}</td>
      ${playback.query.tree ? nothing : html`<td>${closedNames(playback, item)}</td>`}
    </tr>
  `;
  const hasStale = rows.some(({ queue }) => queue.some(({ stale }) => stale));
  return html`
    <table class="trace-table">
      ${hasStale ? html`<caption>Зачёркнуты устаревшие записи.</caption>` : nothing}
      <thead><tr>${headings(playback).map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>${rows.map(row)}</tbody>
    </table>
  `;
}

/** The same as plain cells, the headings first: for the clipboard or a CSV. */
export function traceTableCells(playback: Playback, rows: readonly TraceRow[]): string[][] {
  const entry = (item: QueueEntry): string => entryName(playback, item) + (item.stale ? " (устарела)" : "");
  const cells = (row: TraceRow): string[] => [
    String(row.number),
    expandedName(playback, row),
    (row.queue.map(entry).join("; ") || "пусто") + queueRest(row),
    ...(playback.query.tree ? [] : [closedNames(playback, row)]),
  ];
  return [headings(playback), ...rows.map(cells)];
}

function headings(playback: Playback): string[] {
  return ["Шаг", "Раскрыли", queueHeading(playback), ...(playback.query.tree ? [] : ["Закрыты"])];
}

function expandedName(playback: Playback, { expanded }: TraceRow): string {
  if (!expanded) return "—";
  return expanded.path ? pathName(playback, expanded.path) : playback.name(expanded.node);
}

function queueRest({ queue, queueLength }: TraceRow): string {
  return queueLength > queue.length ? ` и ещё ${number(queueLength - queue.length)}` : "";
}

function closedNames(playback: Playback, { closed, closedCount }: TraceRow): string {
  const names = closed.map((node) => playback.name(node)).join(", ") || "—";
  return closedCount > closed.length ? `… ${names} (всего ${number(closedCount)})` : names;
}
