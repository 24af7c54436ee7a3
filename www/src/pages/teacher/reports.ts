import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { until } from "lit/directives/until.js";
import { csvFile, csvRow } from "../../common/csv";
import { download } from "../../common/download";
import { HpElement } from "../../common/element";
import { counted, quoted } from "../../common/russian";
import { Stored } from "../../common/store";
import { findReports } from "../../task/homework/report";
import { badge, STANDINGS_KEY } from "../../task/marks";
import { addressOf } from "../../task/practice/variants";
import { commonBeliefs, csvRows, type Gradebook, gradebooks } from "./gradebook";

const pasted = new Stored({ name: "reports", version: 1, revive: (data) => (typeof data === "string" ? data : "") });

/** The class's reports, pasted from a chat, as a table for each homework. */
@customElement("hp-reports")
export class Reports extends HpElement {
  @state() private text = pasted.read();

  protected override render(): TemplateResult {
    const { text } = this;
    const take = (text: string): void => {
      this.text = text;
      pasted.write(text);
    };
    return html`<div class="tool stack">
      <label class="field">Отчёты класса
        <textarea rows="5" .value=${text} @input=${(event: Event) => take((event.target as HTMLTextAreaElement).value)}></textarea></label>
      ${
        text.trim()
          ? html`${until(this.memo("results", [text], () => results(text)))}
        <p><button type="button" class="link" @click=${() => take("")}>Стереть отчёты с этого компьютера</button></p>`
          : nothing
      }
    </div>`;
  }
}

async function results(text: string): Promise<TemplateResult> {
  const { reports, damaged } = await findReports(text);
  return html`
    <p role="status">${reports.length ? `Засчитано: ${counted(reports.length, ["отчёт", "отчёта", "отчётов"])}.` : "Целых отчётов в тексте нет. Отчёт начинается с «ЧП1(» и кончается словом «(конец)»."}</p>
    ${damaged.map(({ name, cause }) => html`<p class="bad" role="alert">Не прочитан ${name === undefined ? "один отчёт" : `отчёт ${quoted(name)}`}: ${cause.replace(/\.$/, "")}. ${reports.some((whole) => whole.name === name) ? "Другой отчёт с этим именем засчитан." : "Попросите прислать его ещё раз."}</p>`)}
    ${gradebooks(reports).map(table)}
    ${reports.length ? html`${STANDINGS_KEY}<p class="small muted">Число рядом со знаком — сколько было неверных ответов.</p>` : nothing}
  `;
}

function table(book: Gradebook): TemplateResult {
  const beliefs = commonBeliefs(book);
  const save = (): void => download("homework.csv", csvFile(csvRows(book).map(csvRow)));
  return html`
    <div class="gradebook" tabindex="0" role="group" aria-label="Результаты"><table>
      <thead><tr>
        <th scope="col">Ученик</th><th scope="col"><span>Решено из ${book.tasks.length}</span></th><th scope="col"><span>Самостоятельно</span></th>
        ${book.tasks.map(({ kind, variant }) => html`<th scope="col"><a href=${addressOf({ kind: kind.id, variant })}>${kind.title}, ${variant}</a></th>`)}
      </tr></thead>
      <tbody>${book.rows.map(
        ({ name, marks, solved, clean }) => html`<tr>
          <th scope="row">${name}</th><td>${solved}</td><td>${clean}</td>
          ${marks.map(({ standing, mistakes }) => html`<td>${badge(standing, mistakes ? String(mistakes) : "")}</td>`)}
        </tr>`,
      )}</tbody>
    </table></div>
    ${
      beliefs.length
        ? html`<b>Что разобрать на следующем уроке</b>
      <ul>${beliefs.slice(0, 5).map(([belief, count]) => html`<li>«${belief}» — у ${counted(count, ["ученика", "учеников", "учеников"])}</li>`)}</ul>`
        : nothing
    }
    <p><button type="button" @click=${save}>Скачать CSV</button></p>
  `;
}
