import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { csvFile, csvRow } from "../../../../base/csv";
import { download } from "../../../../base/download";
import { HpElement } from "../../../../base/element";
import { capitalised, counted, number } from "../../../../base/russian";
import { STANDINGS } from "../../../../task/marks";
import { homeworkTitle, titleOf } from "../../homework/tasks";
import "./answers";
import { showBelief } from "./belief";
import { csvRows } from "./csv";
import { type Belief, beliefsOf, type Cell, type Gradebook, markName, notesOn, type Row } from "./gradebook";
import { decide } from "./inbox";
import { rowActions } from "./row-actions";

/** One homework's table, what is opened from it, and the beliefs to go over. */
@customElement("hp-gradebook")
export class GradebookView extends HpElement {
  @property({ attribute: false }) book!: Gradebook;
  /** A row by its key, and one of its cells or else the row itself. */
  @state() private opened: { row: string; cell?: number } | undefined;

  protected override render(): TemplateResult {
    const { homework, rows, removed } = this.book;
    const save = (): void => download("homework.csv", csvFile(csvRows(this.book).map(csvRow)));
    const notes = rows.flatMap((row) => {
      const own = notesOn(row, homework.isTest);
      return own.length > 0 ? [html`<li><b>${row.name}:</b> ${own.join("; ")}.</li>`] : [];
    });
    const beliefs = beliefsOf(rows);
    return html`
      <h3>${homeworkTitle(homework)}</h3>
      ${rows.length > 0 ? this.table() : nothing}
      ${this.details()}
      ${notes.length > 0 ? html`<ul class="row-notes small">${notes}</ul>` : nothing}
      ${beliefs.length > 0 ? html`<b>Что разобрать на следующем уроке</b><ul class="beliefs">${beliefs.map(beliefItem)}</ul>` : nothing}
      <p class="aids">
        ${rows.length > 0 ? html`<button type="button" @click=${save}>Скачать CSV</button>` : nothing}
        ${removed.length > 0 ? html`<button type="button" class="link" @click=${() => decide(removed, undefined)}>Вернуть убранные отчёты: ${removed.length}</button>` : nothing}
      </p>
    `;
  }

  private table(): TemplateResult {
    const { homework, rows, mostPoints } = this.book;
    const heading = (text: string): TemplateResult => html`<th scope="col"><span>${text}</span></th>`;
    const tasks = homework.items.map(({ task }, index) => {
      const variant = task.source === "practice" && !homework.isPersonal ? `, ${task.variant}` : "";
      return `${index + 1}. ${titleOf(task)}${variant}`;
    });
    return html`<div class="gradebook" tabindex="0" role="group" aria-label="Результаты"><table>
      <thead><tr>
        <th scope="col">Ученик</th>
        ${[`Баллы из ${mostPoints}`, `Решено из ${tasks.length}`, "Самостоятельно", ...tasks].map(heading)}
      </tr></thead>
      <tbody>${rows.map((row) => this.row(row))}</tbody>
    </table></div>`;
  }

  private row(row: Row): TemplateResult {
    const { isTest } = this.book.homework;
    const opener = (content: unknown, label: string, look: string, cell?: number): TemplateResult =>
      html`<button type="button" class=${look} title=${label} aria-label=${label} @click=${() => this.open(row, cell)}
        aria-expanded=${this.opened?.row === row.pupil.key && this.opened.cell === cell}>${content}</button>`;
    const cellView = (cell: Cell, index: number): TemplateResult => {
      const sign = signOf(cell, isTest);
      const label = `${sign}: ${row.name}, задача ${index + 1}, ${markName(cell, isTest)}`;
      return html`<td>${opener(sign, label, `badge ${cell.isPending ? "untouched" : cell.mark.standing}`, index)}</td>`;
    };
    const total = (value: number): TemplateResult => html`<td>${number(value)}${row.isPending ? "…" : ""}</td>`;
    return html`<tr>
      <th scope="row">${opener(row.name, `${row.name}: объединить или убрать строку`, "link")}</th>
      ${[row.points, row.solved, row.clean].map(total)}${row.cells.map(cellView)}
    </tr>`;
  }

  private async open(row: Row, cell: number | undefined): Promise<void> {
    this.opened = { row: row.pupil.key, cell };
    await this.updateComplete;
    this.querySelector<HTMLElement>(".opened h4")?.focus();
  }

  private close(): void {
    this.querySelector<HTMLElement>('.gradebook [aria-expanded="true"]')?.focus();
    this.opened = undefined;
  }

  private details(): unknown {
    const { book, opened } = this;
    const row = book.rows.find(({ pupil }) => pupil.key === opened?.row);
    if (!row) return nothing;
    const index = opened?.cell ?? -1;
    const [cell, item] = [row.cells[index], book.homework.items[index]];
    const title = item ? `${row.name}: ${index + 1}. ${titleOf(item.task)}` : row.name;
    const content =
      cell && item
        ? html`<p>${capitalised(markName(cell, book.homework.isTest))}. Баллы: ${number(cell.mark.points)} из ${item.points}.</p>
          ${keyed(opened, html`<hp-pupil-answers class="stack" .cell=${cell}></hp-pupil-answers>`)}`
        : rowActions(row, book);
    return html`<div class="opened stack">
      <header><h4 tabindex="-1">${title}</h4><button type="button" class="link" @click=${this.close}>Закрыть</button></header>
      ${content}
    </div>`;
  }
}

/** The standing's sign, and the count of wrong answers. */
function signOf({ mark: { standing, solved, mistakes }, isPending }: Cell, isTest: boolean): string {
  if (isPending) return "⏳";
  const sign = isTest && standing === "begun" ? "✗" : STANDINGS[standing][0];
  return `${sign}${standing === "seen" && solved ? "✓" : ""}${mistakes > 0 ? ` ${mistakes}` : ""}`;
}

function beliefItem(belief: Belief): TemplateResult {
  const { rows } = belief;
  return html`<li>«${belief.belief}» — у ${counted(rows.length, ["ученика", "учеников", "учеников"])}:
    ${rows.map(({ name }) => name).join(", ")}.
    <button type="button" class="link" @click=${() => showBelief(belief)}>Разобрать на проекторе</button></li>`;
}
