import type { Homework, Pupil } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { csvFile, csvRow } from "../../../../base/csv";
import { download } from "../../../../base/download";
import { redirect } from "../../../../base/router";
import { quoted } from "../../../../base/russian";
import { segmented } from "../../../../pictures/controls";
import { listClasses, readRegister } from "../classes/list";
import { StoreElement } from "../store-element";
import { type Assignment, pupilsOf, reportsAddress } from "./assignments";
import { csvRows } from "./csv";
import { doubts } from "./doubts";
import { Grading } from "./grading";
import { type Group, groupsOf, mostPoints, OUTSIDERS, type Row, rowOf } from "./groups";
import type { KeptReport } from "./inbox";
import "./marks";
import { decide, settings, thresholdsOf } from "./settings";
import { summary } from "./summary";
import "./table";

/** One homework: a class's marks and table, the names to settle, and what to teach again. */
@customElement("hp-gradebook")
export class Gradebook extends StoreElement {
  @property({ attribute: false }) assignment!: Assignment;
  /** The reports that could not be read, of whatever homework. */
  @property({ attribute: false }) damaged: readonly KeptReport[] = [];
  /** The id of the class to show. Without it, that of the latest report is shown. */
  @property({ attribute: false }) asked: string | null = null;

  protected override render(): TemplateResult {
    const { assignment, damaged } = this;
    const { decisions } = settings.item(assignment.id).read();
    const grading = this.memo("grading", [], () => new Grading(assignment, () => this.requestUpdate()));
    const register = readRegister();
    const inputs = [assignment, JSON.stringify([register, decisions])];
    const pupils = this.memo("pupils", inputs, () => newestFirst(pupilsOf(assignment, register), assignment));
    const groups = this.memo("groups", [pupils, damaged], () => groupsOf(pupils, listClasses(), register, damaged));
    const groupOf = ({ seat }: Pupil): string => seat?.classId ?? OUTSIDERS;
    const latest = pupils.find(({ seat }) => seat)?.seat?.classId ?? OUTSIDERS;
    const group = (groups.find(({ id }) => id === this.asked) ??
      groups.find(({ id }) => id === latest) ??
      groups[0]) as Group;
    this.memo("order", [pupils, group.id], () => {
      const isShown = (pupil: Pupil): boolean => groupOf(pupil) === group.id;
      grading.want(assignment, [...pupils.filter(isShown), ...pupils.filter((pupil) => !isShown(pupil))]);
    });
    const removed = [...assignment.reports.keys()].filter((id) => decisions[id] === "removed");
    const tabs = groups.map(
      ({ id, name, sent, lines }) => [id, `${name}: ${sent}${id === OUTSIDERS ? "" : ` из ${lines.length}`}`] as const,
    );
    const hasClasses = groups.some(({ id }) => id !== OUTSIDERS);
    return html`
      <h2>${assignment.title}</h2>
      ${[...grading.unreadable].map(([id, cause]) => html`<p class="bad" role="alert">Не прочитан сохранённый отчёт ${quoted(assignment.reports.get(id)?.name ?? "")}: ${cause}</p>`)}
      ${hasClasses ? segmented("Класс", tabs, group.id, (id) => redirect(reportsAddress(assignment.id, id))) : nothing}
      ${hasClasses ? this.memo("doubts", [pupils], () => doubts(pupils, assignment)) : nothing}
      ${grading.homework ? this.tables(grading, grading.homework, groups, group) : nothing}
      ${removed.length > 0 ? html`<p><button type="button" class="link" @click=${() => decide(assignment.id, removed, undefined)}>Вернуть убранные отчёты: ${removed.length}</button></p>` : nothing}
    `;
  }

  private tables(grading: Grading, homework: Homework, groups: readonly Group[], group: Group): TemplateResult {
    const { assignment } = this;
    const [most, thresholds] = [mostPoints(homework), thresholdsOf(assignment.id)];
    const rowsIn = ({ lines }: Group): Row[] =>
      lines.map((line) => rowOf(line, line.pupil && grading.workOf(line.pupil), most, thresholds));
    const rows = rowsIn(group);
    const isGraded = ({ pupil, work }: Row): boolean => !pupil || work?.isPending === false;
    const isReady = !grading.isRunning || rows.every(isGraded);
    const save = (): void => {
      const tables = groups.filter(({ sent }) => sent > 0).map((each) => ({ group: each, rows: rowsIn(each) }));
      download("homework.csv", csvFile(csvRows(homework, tables).map(csvRow)));
    };
    return html`
      ${progress(grading, group.sent, group.sent - rows.filter((row) => !isGraded(row)).length)}
      <hp-marks .homework=${assignment.id} .rows=${rows} .isRegister=${group.id !== OUTSIDERS} .isReady=${isReady}></hp-marks>
      <div class="results">${keyed(group.id, html`<hp-report-table class="stack" .assignment=${assignment} .homework=${homework} .rows=${rows}></hp-report-table>`)}
      ${summary(homework, rows)}</div>
      <p><button type="button" ?disabled=${grading.isRunning} @click=${save}>Скачать CSV</button>
        <span class="small muted">Все классы, все задачи и ошибки.</span></p>
    `;
  }
}

function newestFirst(pupils: Pupil[], { reports }: Assignment): Pupil[] {
  const latest = (pupil: Pupil): number =>
    pupil.reports.reduce((at, id) => Math.max(at, reports.get(id)?.receivedAt ?? 0), 0);
  return pupils.sort((a, b) => latest(b) - latest(a));
}

function progress(grading: Grading, total: number, done: number): unknown {
  if (done === total) return nothing;
  if (grading.isRunning)
    return html`<label class="aids">Проверено работ: ${done} из ${total} <progress max=${total} value=${done}></progress></label>`;
  return html`<p class="bad" role="alert">Не все программы проверены, поэтому у некоторых учеников пока нет отметки. ${grading.trouble}
    <button type="button" class="link" @click=${() => grading.retry()}>Попробовать ещё раз</button></p>`;
}
