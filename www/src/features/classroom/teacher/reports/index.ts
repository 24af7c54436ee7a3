import { type ClassWork, classesOf } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { HpElement } from "../../../../base/element";
import { counted, quoted } from "../../../../base/russian";
import { STORE_CHANGE } from "../../../../base/store";
import { STANDINGS_KEY } from "../../../../task/marks";
import { fileButton } from "../fields";
import { type Gradebook, gradebookOf } from "./gradebook";
import { Grading } from "./grading";
import { type Damage, eraseReports, migrate, pastedText, receive, receivedReports } from "./inbox";
import "./table";

const LARGEST_FILE = 8 * 2 ** 20;
const NO_REPORTS = "Отчёт начинается с букв «ЧП» и кончается словом «(конец)».";

/** The class's reports, pasted from a chat or dropped in as files, as a table for each homework. */
@customElement("hp-reports")
export class Reports extends HpElement {
  @state() private classes: ClassWork[] = [];
  @state() private inText: { whole: number; damaged: Damage[] } | undefined;
  @state() private inFiles: { damaged: Damage[]; refusals: string[] } = { damaged: [], refusals: [] };
  /** The ids and the decisions that `classes` were made from. */
  private listed = "";

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener(STORE_CHANGE, () => this.load(), { signal: this.whileConnected });
    void migrate().then(() => Promise.all([this.readText(), this.load()]));
  }

  private get grading(): Grading {
    return this.memo("grading", [], () => new Grading(() => this.requestUpdate(), this.whileConnected));
  }

  private loads = 0;

  private async load(): Promise<void> {
    const load = ++this.loads;
    const reports = await receivedReports();
    const listed = JSON.stringify(reports.map(({ id, decision }) => [id, decision]));
    if (load !== this.loads || listed === this.listed) return;
    [this.listed, this.classes] = [listed, classesOf(reports)];
  }

  private async readText(): Promise<void> {
    const text = pastedText.read();
    const found = text.trim() ? await receive(text) : undefined;
    if (text === pastedText.read()) this.inText = found;
  }

  private async readFiles(files: readonly File[]): Promise<void> {
    const [damaged, refusals]: [Damage[], string[]] = [[], []];
    for (const file of files) {
      const name = quoted(file.name);
      const text = file.size > LARGEST_FILE ? undefined : await file.text().catch(() => undefined);
      const found = text === undefined ? undefined : await receive(text);
      if (!found) refusals.push(`Файл ${name} не прочитан: он больше 8 МиБ или не открывается.`);
      else if (found.whole + found.damaged.length === 0)
        refusals.push(`В файле ${name} нет отчёта, или он сохранён не в UTF-8. ${NO_REPORTS}`);
      damaged.push(...(found?.damaged ?? []));
    }
    this.inFiles = { damaged, refusals };
  }

  protected override render(): TemplateResult {
    const type = (event: Event): void => {
      pastedText.write((event.target as HTMLTextAreaElement).value);
      void this.readText();
    };
    const drop = (event: DragEvent): void => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      void this.readFiles(files);
    };
    const books = this.classes.map((work) => gradebookOf(work, this.grading));
    return html`<div class="tool stack" @dragover=${(event: Event) => event.preventDefault()} @drop=${drop}>
      <label class="field">Отчёты класса
        <textarea rows="4" .value=${live(pastedText.read())} @input=${type}></textarea></label>
      <p class="aids">${fileButton("Выбрать файлы отчётов", (files) => this.readFiles(files))}
        <span class="small muted">или перетащите сюда все сразу</span></p>
      ${this.outcome(books)}
      ${this.progress(books)}
      ${repeat(
        books,
        ({ id }) => id,
        (book) => html`<hp-gradebook class="stack" .book=${book}></hp-gradebook>`,
      )}
      ${books.length > 0 ? KEY : nothing}
      ${books.length > 0 || pastedText.read() ? html`<p><button type="button" class="link" @click=${this.erase}>Стереть отчёты с этого компьютера</button></p>` : nothing}
    </div>`;
  }

  private outcome(books: readonly Gradebook[]): TemplateResult {
    const pupils = books.flatMap(({ pupils }) => pupils);
    const count = pupils.reduce((sum, { reports }) => sum + reports.length, 0);
    const damage = ({ name, cause }: Damage): TemplateResult => {
      const hasOther = pupils.some(({ names }) => names.includes(name ?? ""));
      return html`<p class="bad" role="alert">Не прочитан ${name === undefined ? "один отчёт" : `отчёт ${quoted(name)}`}: ${cause}
        ${hasOther ? "Другой отчёт с этим именем засчитан." : "Попросите прислать его ещё раз."}</p>`;
    };
    return html`
      <p role="status">${this.inText?.whole === 0 ? `Целых отчётов в тексте нет. ${NO_REPORTS} ` : nothing}${
        count > 0 ? `Засчитано: ${counted(count, ["отчёт", "отчёта", "отчётов"])}.` : nothing
      }</p>
      ${[...(this.inText?.damaged ?? []), ...this.inFiles.damaged].map(damage)}
      ${this.inFiles.refusals.map((refusal) => html`<p class="bad" role="alert">${refusal}</p>`)}
    `;
  }

  private progress(books: readonly Gradebook[]): unknown {
    const { grading } = this;
    const attempts = books.flatMap(({ rows }) =>
      rows.flatMap(({ cells }) => cells.flatMap(({ attempts }) => attempts)),
    );
    const done = attempts.filter(({ graded }) => graded).length;
    if (done === attempts.length) return nothing;
    if (grading.pythonTrouble) {
      return html`<p class="bad" role="alert">Программы не проверены, и баллы за них не начислены. ${grading.pythonTrouble}
        <button type="button" class="link" @click=${() => grading.retryPrograms()}>Попробовать ещё раз</button></p>`;
    }
    return html`<p><label class="aids">Проверено ${done} из ${attempts.length}
      <progress max=${attempts.length} value=${done}></progress></label></p>`;
  }

  private erase(): void {
    if (!confirm("Стереть все отчёты с этого компьютера? Вернуть их можно будет только из переписки.")) return;
    eraseReports();
    [this.inText, this.inFiles] = [undefined, { damaged: [], refusals: [] }];
  }
}

const KEY = html`${STANDINGS_KEY}
  <p class="small muted">«!✓» — решение подсмотрено, затем задача решена. Число рядом со знаком — сколько было неверных
    ответов. Нажмите на клетку, чтобы увидеть ответы, или на имя, чтобы объединить или убрать строку.</p>`;
