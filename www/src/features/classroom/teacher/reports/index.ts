import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { Page } from "../../../../base/page";
import { navigate, redirect } from "../../../../base/router";
import { counted, quoted } from "../../../../base/russian";
import { STORE_CHANGE } from "../../../../base/store";
import { explain } from "../../../../engine/problems";
import { readReport } from "../../homework/report";
import { selectField } from "../fields";
import { REPORTS } from "../words";
import { type Assignment, assignmentsOf, eraseAssignment, isArchived, reportsAddress } from "./assignments";
import "./gradebook";
import { eraseReports, type KeptReport, loadReports, migrate } from "./inbox";
import "./intake";
import { changeSettings } from "./settings";

const MOST_DAMAGED_SHOWN = 20;
const DAY = new Intl.DateTimeFormat("ru", { day: "numeric", month: "long" });

/** Takes reports in, and shows one homework's marks: that which `?work=` names, or else the newest. */
@customElement("hp-reports")
export class Reports extends Page {
  @state() private reports: KeptReport[] | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener(STORE_CHANGE, () => this.load(), { signal: this.whileConnected });
    void this.load();
  }

  private async load(): Promise<void> {
    this.reports = await loadReports();
    this.requestUpdate();
    await migrate();
  }

  protected override render(): TemplateResult {
    const { reports = [] } = this;
    const assignments = this.memo("assignments", [reports], () => assignmentsOf(reports));
    const damaged = this.memo("damaged", [reports], () => reports.filter(({ facts }) => !facts));
    const asked = this.route.query.get("work");
    const open = assignments.find(({ id }) => id === asked) ?? assignments.find((work) => !isArchived(work));
    return html`
      <h1>Проверить работы</h1>
      <hp-report-intake @reports-added=${this.showAdded}></hp-report-intake>
      ${this.memo("damage", [damaged], () => damageList(damaged, reports))}
      ${this.reports && assignments.length === 0 ? FIRST_TIME : nothing}
      ${assignments.length > 1 || (assignments.length > 0 && !open) ? chooser(assignments, open) : nothing}
      ${
        open &&
        keyed(
          open.id,
          html`<hp-gradebook class="stack" .assignment=${open} .damaged=${damaged} .asked=${this.route.query.get("class")}></hp-gradebook>
            ${keeping(open)}`,
        )
      }
    `;
  }

  /** Opens the newest homework that has got a report. */
  private async showAdded({ detail }: HTMLElementEventMap["reports-added"]): Promise<void> {
    const ids = new Set(detail.map(({ facts }) => facts?.homework));
    const assignments = assignmentsOf(await loadReports());
    const newest = assignments.find(({ id }) => ids.has(id));
    const open = this.route.query.get("work") ?? assignments.find((work) => !isArchived(work))?.id;
    if (newest && newest.id !== open && this.isConnected) redirect(reportsAddress(newest.id));
  }
}

const FIRST_TIME = html`<p>Решив <a href="#/teacher/assign">задание</a>, ученик пришлёт вам отчёт: сообщение или файл.
  Вставьте отчёты сюда, и появится таблица с баллами и отметками. Чтобы видеть, кто не сдал, добавьте
  <a href="#/teacher/classes">список класса</a>.</p>`;

function chooser(assignments: readonly Assignment[], open: Assignment | undefined): TemplateResult {
  const option = (work: Assignment): readonly [string, string] => [
    work.id,
    `${isArchived(work) ? "Архив: " : ""}${work.title} · ${DAY.format(work.firstAt)} · ${counted(work.reports.size, REPORTS)}`,
  ];
  const options = [...assignments.filter((work) => !isArchived(work)), ...assignments.filter(isArchived)].map(option);
  if (!open) options.unshift(["", "Все задания в архиве"]);
  return selectField("Задание", options, open?.id ?? "", (id) => navigate(reportsAddress(id)));
}

function keeping(work: Assignment): TemplateResult {
  const archive = (): void => {
    changeSettings(work.id, { isArchived: !isArchived(work) });
    navigate(isArchived(work) ? "#/teacher/reports" : reportsAddress(work.id));
  };
  const erase = (): void => {
    const what = `${quoted(work.title)}, всего ${counted(work.reports.size, REPORTS)} от всех классов`;
    if (confirm(`Стереть задание ${what}? Вернуть их можно будет только из переписки.`)) void eraseAssignment(work);
  };
  return html`<p class="aids keeping">
    <button type="button" class="link" @click=${archive}>${isArchived(work) ? "Вернуть задание из архива" : "Убрать задание в архив"}</button>
    <button type="button" class="link" @click=${erase}>Стереть задание и его отчёты</button>
  </p>`;
}

function damageList(damaged: readonly KeptReport[], all: readonly KeptReport[]): unknown {
  if (damaged.length === 0) return nothing;
  const item = (kept: KeptReport): TemplateResult => {
    const hasOther = all.some(({ name, facts }) => facts && name === kept.name);
    return html`<p class="bad" role="alert">Не прочитан ${kept.name ? `отчёт ${quoted(kept.name)}` : "один из сохранённых отчётов"}:
      ${causeOf(kept)} ${hasOther ? "Есть другой отчёт с этим именем: проверьте, к тому ли заданию он относится." : "Попросите прислать его ещё раз."}</p>`;
  };
  const more = damaged.length - MOST_DAMAGED_SHOWN;
  return html`<div class="stack damaged">${damaged.slice(-MOST_DAMAGED_SHOWN).map(item)}
    ${more > 0 ? html`<p class="bad">И ещё ${counted(more, REPORTS)}.</p>` : nothing}
    <p><button type="button" class="link" @click=${() => eraseReports(damaged.map(({ id }) => id))}>Стереть непрочитанные</button></p></div>`;
}

function causeOf(kept: KeptReport): string {
  try {
    readReport(kept);
    return "";
  } catch (thrown) {
    return explain(thrown);
  }
}
