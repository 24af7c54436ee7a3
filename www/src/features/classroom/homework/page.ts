import { seedOf, type TaskRef } from "astar-wasm";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { PageEntry } from "../../../base/page";
import { noteAddress } from "../../../base/router";
import { counted } from "../../../base/russian";
import { storeTrouble } from "../../../base/store/trouble";
import { explain } from "../../../engine/problems";
import { PupilHomework } from "./begun";
import "./begun-list";
import { badge, STANDINGS_KEY } from "../../../task/marks";
import { ProgressPage } from "../../../task/progress-page";
import { codeForm } from "./code-form";
import { codeIn, homeworkAddress, readHomework } from "./link";
import { isLaunched, LMS_CHANGE, type LmsSession, launch } from "./lms/session";
import { lmsStatus, needsReport } from "./lms/status";
import { logIdOf, numberedTitle, POINTS, taskView, titleOf } from "./tasks";
import "./report-form";
import { nameField, student, studentName } from "./student";
import { followTrial, trialNotice } from "./trial";

/** The pupil's side of homework: its tasks, the one that `at` names or else the first unsolved, and the report. */
@customElement("hp-homework")
export class HomeworkPage extends ProgressPage {
  /** A string is the reason that it has not opened. */
  @state() private opened: PupilHomework | string | undefined;
  private code: string | undefined;
  /** Present if an LMS's package has opened this homework; `session` is absent if the LMS is out of reach. */
  private lms: { session: LmsSession | undefined } | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener(LMS_CHANGE, () => this.requestUpdate(), { signal: this.whileConnected });
  }

  protected override willUpdate(): void {
    const code = this.route.query.toString() ? codeIn(this.route.query) : undefined;
    if (code === this.code) return;
    [this.code, this.opened] = [code, undefined];
    if (code) void this.open(code);
  }

  private async open(code: string): Promise<void> {
    // An LMS or a trial opens another person, which takes this page down: that must not happen while it is being drawn.
    await this.updateComplete;
    if (code !== this.code) return;
    followTrial();
    try {
      const work = new PupilHomework(readHomework(code), code);
      this.lms = this.route.query.has("lms") || isLaunched(work) ? { session: launch(work) } : undefined;
      work.note({});
      this.opened = work;
    } catch (thrown) {
      this.opened = explain(thrown);
    }
  }

  protected override render(): unknown {
    const { opened } = this;
    if (!this.code) return html`<h1>Домашнее задание</h1><hp-begun-homework></hp-begun-homework>${codeForm()}`;
    if (opened === undefined) return nothing;
    if (typeof opened === "string") {
      return html`<h1>Задание не открылось</h1>
        <p role="alert">${opened} Скопируй ссылку или код целиком или попроси учителя прислать ещё раз.</p>
        ${codeForm()}<p><a href="#/practice">Пока можно потренироваться</a></p>`;
    }
    return html`
      ${trialNotice()}
      <h1>${opened.title}</h1>
      ${opened.homework.isTest ? html`<p class="muted">На каждый вопрос одна попытка. Подсказок нет, а верен ли ответ, скажет учитель.</p>` : nothing}
      ${this.lms && lmsStatus(this.lms.session, opened.homework.isTest, () => this.toReport())}
      ${opened.seed === undefined ? nameForm(opened) : this.tasks(opened)}
    `;
  }

  /** The number of the task that is shown. It is chosen once for an address, so solving a task does not leave it. */
  private placeIn(work: PupilHomework): number {
    return this.memo("place", [this.route, work, work.seed], () => {
      const asked = Math.floor(Number(this.route.query.get("at"))) || this.finishedIn(work).indexOf(false) + 1;
      const at = Math.min(Math.max(asked, 1), work.tasks.length);
      noteAddress(this.addressOf(work, at));
      return at;
    });
  }

  private addressOf({ code }: PupilHomework, at: number): string {
    const flags = ["embed", "lms"].filter((flag) => this.route.query.has(flag));
    return [homeworkAddress(code), `at=${at}`, ...flags].join("&");
  }

  private finishedIn(work: PupilHomework): boolean[] {
    return this.lms?.session?.finished ?? work.finished;
  }

  private tasks(work: PupilHomework): TemplateResult {
    const { tasks, finished: here, progress, homework, scope } = work;
    const finished = this.finishedIn(work);
    const at = this.placeIn(work);
    const task = tasks[at - 1] as TaskRef;
    const tab = (task: TaskRef, index: number): TemplateResult => {
      const number = String(index + 1);
      const sign =
        homework.isTest || finished[index] !== here[index]
          ? testBadge(finished[index] === true, number)
          : badge(progress[index]?.standing ?? "untouched", number);
      return html`<a href=${this.addressOf(work, index + 1)} title=${titleOf(task)}
        aria-current=${index + 1 === at ? "step" : nothing}>${sign}</a>`;
    };
    // In practice the variant's number would lead to the solution.
    const variant = task.source === "practice" && !homework.isTest ? `вариант ${task.variant} · ` : "";
    const look = finished[at - 1] ? "primary" : "";
    const isElsewhere = finished[at - 1] !== here[at - 1];
    const hasReport = !this.lms || needsReport(this.lms.session);
    return html`
      <nav class="steps" aria-label="Задачи">${tasks.map(tab)}</nav>
      ${hasReport && storeTrouble().unsaved ? this.unsavedWarning() : nothing}
      <h2 class="task-title" tabindex="-1">${numberedTitle(task, at)}
        <span class="muted small">${variant}${counted(homework.items[at - 1]?.points ?? 0, POINTS)}</span></h2>
      ${isElsewhere ? html`<p>Эта задача уже выполнена и учтена. Сам ответ на это устройство не перенёсся.</p>` : nothing}
      ${isElsewhere && homework.isTest ? nothing : keyed(`${work.id} ${logIdOf(task)} ${student.read().id}`, taskView(task, { scope }))}
      ${at < tasks.length ? html`<p><a class="button ${look}" href=${this.addressOf(work, at + 1)}>Следующая задача</a></p>` : nothing}
      ${homework.isTest ? nothing : html`<details class="small"><summary>Что означают значки у номеров задач</summary>${STANDINGS_KEY}</details>`}
      ${hasReport ? html`<hp-homework-report .work=${work}></hp-homework-report>` : nothing}
    `;
  }

  private toReport(): void {
    this.querySelector<HTMLElement>("hp-homework-report h2, .code-form input")?.focus();
  }

  private unsavedWarning(): TemplateResult {
    return html`<p class="unsaved" role="alert"><b>Ответы не сохраняются:</b> в браузере нет места. Они пропадут, когда
      ты закроешь или обновишь страницу, поэтому сначала отправь отчёт.
      <button type="button" @click=${this.toReport}>К отчёту</button></p>`;
  }

  protected override updated(changes: PropertyValues): void {
    if (changes.has("opened")) window.scrollTo(0, 0);
    else if (changes.get("route")) this.querySelector<HTMLElement>(".task-title")?.focus();
  }
}

function nameForm(work: PupilHomework): TemplateResult {
  const begin = (event: Event): void => {
    event.preventDefault();
    work.note({ seed: seedOf(studentName()) });
  };
  return html`<p>В этом задании у каждого свои варианты, и выдаются они по имени. Впиши его так, как в журнале.</p>
    <form class="code-form" @submit=${begin}>${nameField()}<button class="primary">Начать</button></form>`;
}

function testBadge(isAnswered: boolean, number: string): TemplateResult {
  const [sign, name] = isAnswered ? ["●", "ответ записан"] : ["○", "ответа ещё нет"];
  return html`<span class="badge untouched" title=${name}><b role="img" aria-label=${name}>${sign}</b> ${number}</span>`;
}

export const homeworkPage: PageEntry = {
  path: "practice/homework",
  title: "Домашнее задание",
  render: (route) => html`<hp-homework class="prose" .route=${route}></hp-homework>`,
};
