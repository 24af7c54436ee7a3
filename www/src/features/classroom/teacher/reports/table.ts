import type { Homework } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { HpElement } from "../../../../base/element";
import { capitalised, number } from "../../../../base/russian";
import { titleOf } from "../../../../task/catalogue";
import { STANDINGS_KEY } from "../../../../task/marks";
import { numberedTitle } from "../../homework/tasks";
import "./answers";
import type { Assignment } from "./assignments";
import { absenceOf, mostPoints, notesOn, type Row } from "./groups";
import { rowActions } from "./row-actions";
import { type Cell, lookOf, PARTLY, UNREAD } from "./work";

/** More rows than any class has come on request, since a long table takes long to lay out. */
const ROWS_AT_ONCE = 100;
/** So many cells are added a frame. */
const CELLS_A_FRAME = 300;

/** A class's table, and what is opened from it. */
@customElement("hp-report-table")
export class ReportTable extends HpElement {
  @property({ attribute: false }) assignment!: Assignment;
  @property({ attribute: false }) homework!: Homework;
  @property({ attribute: false }) rows: readonly Row[] = [];
  /** A row by its pupil's key, and one of its cells or else the row itself. */
  @state() private opened: { row: string; cell?: number } | undefined;
  @state() private wanted = ROWS_AT_ONCE;
  @state() private frames = 1;

  private get drawn(): number {
    return Math.min(this.wanted, this.frames * Math.ceil(CELLS_A_FRAME / (this.homework.items.length + 3)));
  }

  protected override render(): unknown {
    const { homework, rows, opened } = this;
    if (rows.length === 0) return nothing;
    const shown = rows.slice(0, this.drawn);
    const notes = shown.flatMap((row) => {
      const own = notesOn(row, homework.isTest);
      return own.length > 0 ? [html`<li><b>${row.name}:</b> ${own.join("; ")}.</li>`] : [];
    });
    const line = (row: Row): unknown =>
      guard([row.name, row.pupil, row.work, row.mark, absenceOf(row), opened?.row === row.pupil?.key && opened], () =>
        this.row(row),
      );
    return html`
      <div class="gradebook" tabindex="0" role="group" aria-label="Результаты"><table>
        <thead><tr>
          <th scope="col">Ученик</th><th scope="col">Отметка</th><th scope="col">Баллы из&nbsp;${mostPoints(homework)}</th>
          ${homework.items.map(({ task }, index) => html`<th scope="col" title=${titleOf(task)}>№&nbsp;${index + 1}</th>`)}
        </tr></thead>
        <tbody>${shown.map(line)}</tbody>
      </table></div>
      ${rows.length > this.wanted ? html`<p><button type="button" @click=${() => (this.wanted += ROWS_AT_ONCE)}>Показать ещё: в таблице ${this.wanted} из ${rows.length}</button></p>` : nothing}
      ${this.details()}
      ${notes.length > 0 ? html`<ul class="row-notes small">${notes}</ul>` : nothing}
      ${KEY}
    `;
  }

  protected override updated(): void {
    if (this.drawn >= Math.min(this.wanted, this.rows.length)) return;
    this.memo("frame", [this.frames], () => setTimeout(() => this.frames++, 16));
  }

  private row(row: Row): TemplateResult {
    const { pupil, work, name, mark } = row;
    const { items, isTest } = this.homework;
    const rest = (text: string): TemplateResult =>
      html`<td class="muted rest" colspan=${items.length + 2}>${text}</td>`;
    if (!pupil) return html`<tr><th scope="row">${name}</th>${rest(absenceOf(row))}</tr>`;
    const opener = (content: unknown, label: string, look: string, cell?: number): TemplateResult =>
      html`<button type="button" class=${look} title=${label} aria-label=${label} @click=${() => this.open(pupil.key, cell)}
        aria-expanded=${this.opened?.row === pupil.key && this.opened.cell === cell}>${content}</button>`;
    const cellView = (cell: Cell, index: number): TemplateResult => {
      const [sign, state, look] = lookOf(cell, isTest);
      return html`<td>${opener(sign, `${sign}: ${name}, задача ${index + 1}, ${state}`, `badge ${look}`, index)}</td>`;
    };
    return html`<tr>
      <th scope="row">${opener(name, `${name}: исправить строку`, "link")}</th>
      ${work ? html`<td class="school-mark">${work.isPending ? "…" : mark}</td><td>${number(work.points)}${work.isPending ? "…" : ""}</td>${work.cells.map(cellView)}` : rest("проверяется…")}
    </tr>`;
  }

  private async open(row: string, cell: number | undefined): Promise<void> {
    this.opened = { row, cell };
    await this.updateComplete;
    this.querySelector<HTMLElement>(".opened h3")?.focus();
  }

  private close(): void {
    this.querySelector<HTMLElement>('.gradebook [aria-expanded="true"]')?.focus();
    this.opened = undefined;
  }

  private details(): unknown {
    const { homework, rows, opened } = this;
    const row = opened && rows.find(({ pupil }) => pupil?.key === opened.row);
    if (!row?.pupil) return nothing;
    const index = opened?.cell ?? -1;
    const [cell, item] = [row.work?.cells[index], homework.items[index]];
    const title = item ? `${row.name}: ${numberedTitle(item.task, index + 1)}` : row.name;
    const content =
      cell && item
        ? html`<p>${capitalised(lookOf(cell, homework.isTest)[1])}. Баллы: ${number(cell.mark.points)} из ${item.points}.</p>
          ${keyed(opened, html`<hp-pupil-answers class="stack" .cell=${cell}></hp-pupil-answers>`)}`
        : rowActions(row.pupil, rows, this.assignment);
    return html`<div class="opened stack">
      <header><h3 tabindex="-1">${title}</h3><button type="button" class="link" @click=${this.close}>Закрыть</button></header>
      ${content}
    </div>`;
  }
}

const KEY = html`<details class="small"><summary>Что означают значки. Нажмите на значок в таблице, чтобы увидеть ответы</summary>${STANDINGS_KEY}
  <p>«${UNREAD[0]}» — ${UNREAD[1]}. «${PARTLY[0]}» — ${PARTLY[1]}. «!✓» — решение подсмотрено, затем задача решена. Число рядом со значком — сколько было
    неверных ответов. Нажмите на имя, чтобы засчитать отчёт другому ученику или убрать его.</p></details>`;
