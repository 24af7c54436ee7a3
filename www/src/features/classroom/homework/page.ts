import { type HomeworkTask, seedOf } from "astar-wasm";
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
import { badge } from "../../../task/marks";
import { ProgressPage } from "../../../task/progress-page";
import { codeForm } from "./code-form";
import { codeIn, homeworkAddress, readHomework } from "./link";
import { logIdOf, POINTS, taskView, titleOf } from "./tasks";
import "./report-form";
import { nameField, student, studentName } from "./student";

/** The pupil's side of homework: its tasks, the one that `at` names or else the first unsolved, and the report. */
@customElement("hp-homework")
export class HomeworkPage extends ProgressPage {
  /** A string is the reason that it has not opened. */
  @state() private opened: PupilHomework | string | undefined;
  private code: string | undefined;

  protected override willUpdate(): void {
    const code = this.route.query.toString() ? codeIn(this.route.query) : undefined;
    if (code === this.code) return;
    [this.code, this.opened] = [code, undefined];
    if (code) void this.open(code);
  }

  private async open(code: string): Promise<void> {
    const opened = await readHomework(code).then((homework) => new PupilHomework(homework, code), explain);
    if (code !== this.code) return;
    if (opened instanceof PupilHomework) opened.note({});
    this.opened = opened;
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
      <h1>${opened.title}</h1>
      ${opened.homework.isTest ? html`<p class="muted">На каждый вопрос одна попытка. Подсказок нет, а верен ли ответ, скажет учитель.</p>` : nothing}
      ${opened.seed === undefined ? nameForm(opened) : this.tasks(opened)}
    `;
  }

  /** The number of the task that is shown. It is chosen once for an address, so solving a task does not leave it. */
  private placeIn(work: PupilHomework): number {
    return this.memo("place", [this.route, work, work.seed], () => {
      const asked = Math.floor(Number(this.route.query.get("at"))) || work.finished.indexOf(false) + 1;
      const at = Math.min(Math.max(asked, 1), work.tasks.length);
      noteAddress(this.addressOf(work, at));
      return at;
    });
  }

  private addressOf({ code }: PupilHomework, at: number): string {
    return `${homeworkAddress(code)}&at=${at}${this.route.query.has("embed") ? "&embed" : ""}`;
  }

  private tasks(work: PupilHomework): TemplateResult {
    const { tasks, finished, progress, homework, scope } = work;
    const at = this.placeIn(work);
    const task = tasks[at - 1] as HomeworkTask;
    const tab = (task: HomeworkTask, index: number): TemplateResult => {
      const number = String(index + 1);
      const sign = homework.isTest
        ? testBadge(finished[index] === true, number)
        : badge(progress[index]?.standing ?? "untouched", number);
      return html`<a href=${this.addressOf(work, index + 1)} title=${titleOf(task)}
        aria-current=${index + 1 === at ? "step" : nothing}>${sign}</a>`;
    };
    // In practice the variant's number would lead to the solution.
    const variant = task.source === "practice" && !homework.isTest ? `вариант ${task.variant} · ` : "";
    const look = finished[at - 1] ? "primary" : "";
    return html`
      <nav class="steps" aria-label="Задачи">${tasks.map(tab)}</nav>
      ${storeTrouble().unsaved ? this.unsavedWarning() : nothing}
      <h2 class="task-title" tabindex="-1">${at}. ${titleOf(task)}
        <span class="muted small">${variant}${counted(homework.items[at - 1]?.points ?? 0, POINTS)}</span></h2>
      ${keyed(`${work.id} ${logIdOf(task)} ${student.read().id}`, taskView(task, { scope }))}
      ${at < tasks.length ? html`<p><a class="button ${look}" href=${this.addressOf(work, at + 1)}>Следующая задача</a></p>` : nothing}
      <hp-homework-report .work=${work}></hp-homework-report>
    `;
  }

  private unsavedWarning(): TemplateResult {
    const toReport = (): void => this.querySelector<HTMLElement>("hp-homework-report h2")?.focus();
    return html`<p class="unsaved" role="alert"><b>Ответы не сохраняются:</b> в браузере нет места. Они пропадут, когда
      ты закроешь или обновишь страницу, поэтому сначала отправь отчёт.
      <button type="button" @click=${toReport}>К отчёту</button></p>`;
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
