import { randomBelow } from "astar-wasm";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { until } from "lit/directives/until.js";
import { isRecord } from "../../common/json";
import type { PageEntry } from "../../common/page";
import { Stored } from "../../common/store";
import { progressOf, type Scope, TaskLog } from "../../task/progress";
import "../../elements/copy-box";
import { explain } from "../../engine/problems";
import { homeworkAddress, homeworkCode, readHomework } from "../../task/homework/assignment";
import { codeForm } from "../../task/homework/code-form";
import { LONGEST_NAME, writeReport } from "../../task/homework/report";
import { badge } from "../../task/marks";
import type { Kind } from "../../task/practice/kind";
import { kindAt } from "../../task/practice/kinds";
import { type Assignment, progressId } from "../../task/practice/variants";
import { ProgressPage } from "../../task/progress-page";

const student = new Stored({
  name: "student",
  version: 1,
  revive: (data) => {
    const { id, name } = isRecord(data) ? data : {};
    return { id: typeof id === "number" ? id : randomBelow(1_000_000), name: typeof name === "string" ? name : "" };
  },
});

function scopeOf(tasks: Assignment[]): Scope {
  return { name: homeworkCode(tasks) };
}

/** The student's side of homework: its tasks, the one that `at` names, and the report. */
@customElement("hp-homework")
export class Homework extends ProgressPage {
  @state() private student = student.read();

  protected override render(): TemplateResult {
    let tasks: Assignment[];
    try {
      tasks = readHomework(this.route.query);
    } catch (thrown) {
      return html`<h1>Задание не открылось</h1>
        <p role="alert">${explain(thrown)} Скопируй ссылку или код целиком или попроси учителя прислать ещё раз.</p>
        ${codeForm()}<p><a href="#/practice">Пока можно потренироваться</a></p>`;
    }
    const { query } = this.route;
    const at = Math.min(Math.max(Math.floor(Number(query.get("at"))) || 1, 1), tasks.length);
    const address = (at: number): string =>
      `${homeworkAddress(homeworkCode(tasks))}&at=${at}${query.has("embed") ? "&embed" : ""}`;
    const kindOf = ({ kind }: Assignment): Kind => kindAt(kind) as Kind;
    const task = tasks[at - 1] as Assignment;
    const tab = (task: Assignment, index: number): TemplateResult =>
      html`<a href=${address(index + 1)} title=${kindOf(task).title} aria-current=${index + 1 === at ? "step" : nothing}>${badge(progressOf(progressId(task), scopeOf(tasks)).standing, String(index + 1))}</a>`;
    return html`
      <h1>Домашнее задание</h1>
      <nav class="steps" aria-label="Задачи">${tasks.map(tab)}</nav>
      <h2 tabindex="-1">${at}. ${kindOf(task).title} <span class="muted small">вариант ${task.variant}</span></h2>
      ${keyed(`${progressId(task)} ${this.student.id}`, html`<hp-practice-task data-task=${task.kind} .variant=${task.variant} .scope=${scopeOf(tasks)}></hp-practice-task>`)}
      ${at < tasks.length ? html`<p><a class="button ${progressOf(progressId(task), scopeOf(tasks)).solved ? "primary" : ""}" href=${address(at + 1)}>Следующая задача</a></p>` : nothing}
      ${this.report(tasks)}
    `;
  }

  protected override updated(changes: PropertyValues): void {
    if (changes.get("route")) this.querySelector("h2")?.focus();
  }

  private report(tasks: Assignment[]): TemplateResult {
    const done = tasks.map((task) => progressOf(progressId(task), scopeOf(tasks)));
    const work = done.map(({ help, answers }) => ({
      help: ["none", "hint", "solution"].indexOf(help),
      replies: answers.map(({ text }) => text),
    }));
    const name = this.student.name.trim().replace(/\s+/g, " ");
    const rename = (event: Event): void => {
      this.student = { ...this.student, name: (event.target as HTMLInputElement).value };
      student.write(this.student);
    };
    // On a shared computer the next student would otherwise send the answers of the last.
    const handOver = (): void => {
      if (!confirm("Стереть имя и все ответы этого задания?")) return;
      this.student = { id: this.student.id + 1, name: "" };
      student.write(this.student);
      for (const task of tasks) new TaskLog(progressId(task), scopeOf(tasks)).handOver();
    };
    const text =
      name &&
      this.memo("report", [name, JSON.stringify([tasks, work])], () =>
        writeReport({ id: this.student.id, name, tasks, work }),
      );
    return html`<section class="stack">
      <h2>Отчёт учителю</h2>
      <p>Решено ${done.filter(({ solved }) => solved).length} из ${tasks.length}. В отчёт попадут твоё имя, все ответы и открытые подсказки.
        Сам он никуда не уйдёт: скопируй его и отправь сообщением. Решишь ещё — отправь новый.</p>
      <label class="field">Фамилия и имя
        <input type="text" autocomplete="name" maxlength=${LONGEST_NAME} .value=${live(this.student.name)} @input=${rename} /></label>
      ${text ? html`<hp-copy-box label="Отчёт" action="Скопировать отчёт" .text=${until(text, "")}></hp-copy-box>` : html`<p class="muted">Впиши имя, и здесь появится отчёт.</p>`}
      ${done.some(({ standing }) => standing !== "untouched") ? html`<p><button type="button" class="link" @click=${handOver}>Начать заново: решает другой ученик</button></p>` : nothing}
    </section>`;
  }
}

export const homeworkPage: PageEntry = {
  path: "practice/homework",
  title: "Домашнее задание",
  render: (route) => html`<hp-homework class="prose" .route=${route}></hp-homework>`,
};
