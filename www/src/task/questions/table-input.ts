import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Playback } from "../../pictures/trace/playback";
import { entryName, queueHeading, traceRows } from "../../pictures/trace/table";

export interface TableInput {
  playback: Playback;
  /** A line for each row: the node, a tab, and the queue. */
  draft: string;
  onEdit(draft: string): void;
  onSubmit(): void;
  wrongRow?: number;
}

type Row = [node: string, queue: string];

/** A trace table to fill in. A row is added as the last one is begun, so the number of rows gives nothing away. */
export function tableInput({ playback, draft, onEdit, onSubmit, wrongRow }: TableInput): TemplateResult {
  const goal = playback.name(playback.query.goal);
  const filled = rowsOf(draft);
  const rows: Row[] = filled.at(-1)?.[0] === goal ? filled : [...filled, ["", ""]];
  const edit = (index: number, row: Row): void => {
    const lines = rows.map((old, at) =>
      (at === index ? row : old).map((cell) => cell.replace(/[\t\n]/g, " ")).join("\t"),
    );
    onEdit(lines.join("\n"));
  };
  const row = ([node, queue]: Row, index: number): TemplateResult => html`
    <tr class=${index + 1 === wrongRow ? "wrong" : ""}>
      <th scope="row">${index + 1}</th>
      <td>${nodeField(playback, `Шаг ${index + 1}: раскрыли`, node, (node) => edit(index, [node, queue]))}</td>
      <td>${
        node === goal
          ? html`<span class="muted">цель, поиск окончен</span>`
          : textField(`Шаг ${index + 1}: ${queueHeading(playback)}`, queue, (queue) => edit(index, [node, queue]))
      }</td>
    </tr>
  `;
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  const start = traceRows(playback, 0, 1)[0]?.queue[0];
  return html`
    <form class="table-input" @submit=${submit}>
      <div class="rows"><table class="trace-table">
        <thead><tr><th scope="col">Шаг</th><th scope="col">Раскрыли</th><th scope="col">${queueHeading(playback)}</th></tr></thead>
        <tbody>
          <tr><th scope="row">0</th><td>—</td><td>${start ? entryName(playback, start) : nothing}</td></tr>
          ${rows.map(row)}
        </tbody>
      </table></div>
      <button class="primary">Проверить</button>
    </form>
  `;
}

function rowsOf(draft: string): Row[] {
  const rows = draft.split("\n").map((line): Row => [line.split("\t")[0] ?? "", line.split("\t")[1] ?? ""]);
  while (rows.at(-1)?.join("") === "") rows.pop();
  return rows;
}

function nodeField(playback: Playback, label: string, value: string, onInput: (text: string) => void): TemplateResult {
  if (!playback.graph) return textField(label, value, onInput, "numeric");
  const names = playback.graph.vertices
    .map(({ name }) => name)
    .sort(new Intl.Collator("ru", { numeric: true }).compare);
  const option = (name: string): TemplateResult =>
    html`<option value=${name} .selected=${live(name === value)}>${name || "…"}</option>`;
  const choose = (event: Event): void => onInput((event.target as HTMLSelectElement).value);
  return html`<select aria-label=${label} @change=${choose}>${["", ...names].map(option)}</select>`;
}

export function textField(
  label: string,
  value: string,
  onInput: (text: string) => void,
  mode = "text",
): TemplateResult {
  return html`<input type="text" aria-label=${label} .value=${live(value)} inputmode=${mode} autocomplete="off"
    autocapitalize="off" spellcheck="false" @input=${(event: Event) => onInput((event.target as HTMLInputElement).value)} />`;
}
