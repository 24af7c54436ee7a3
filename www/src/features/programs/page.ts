import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { taskShow } from "../../lesson/task-show";
import { PROGRAM_TASKS, type ProgramTaskText, programTask } from "./check/tasks";
import { LIMITS_NOTE } from "./limits";
import "./race/race";
import "./task";
import { badge, STANDINGS } from "../../task/marks";
import { progressOf } from "../../task/progress";
import { ProgressPage } from "../../task/progress-page";

/** The tasks whose programs find a cheapest path on a map. */
const RACERS = ["dijkstra", "astar"];

/** One task at `#/code/<task>`. */
@customElement("hp-code")
export class CodePage extends ProgressPage {
  protected override render(): TemplateResult {
    const [, name] = this.route.path;
    const task = programTask(name?.toLowerCase());
    if (task && this.route.query.has("present")) {
      const show = this.memo("show", [task], () =>
        taskShow({ source: "program", program: task.id }, `#/code/${task.id}`),
      );
      return html`<hp-presenter .show=${show} .route=${this.route}></hp-presenter>`;
    }
    if (task) return this.taskPage(task);
    return html`<div class="prose">
      <h1 tabindex="-1">Такой задачи нет</h1>
      <p role="alert">Возможно, в ссылке опечатка. <a href="#/code">Все задачи на Python</a></p>
    </div>`;
  }

  protected override updated(changes: PropertyValues): void {
    if (!changes.get("route") || this.isEmbedded) return;
    window.scrollTo(0, 0);
    this.querySelector("h1")?.focus({ preventScroll: true });
  }

  private get isEmbedded(): boolean {
    return this.route.query.has("embed");
  }

  private taskPage(task: ProgramTaskText): TemplateResult {
    const { solved, standing, answers } = progressOf(`code/${task.id}`);
    const racer = answers.filter(({ outcome }) => outcome === "solved").at(-1);
    const next = PROGRAM_TASKS[PROGRAM_TASKS.indexOf(task) + 1];
    const onward = next
      ? html`<a class="button primary" href="#/code/${next.id}">Дальше: ${next.title}</a>`
      : html`<a class="button primary" href="#/code">Ко всем задачам</a>`;
    return html`
      <div class="code-head">
        <h1 tabindex="-1">${task.title}</h1>
        ${this.isEmbedded ? nothing : steps(task)}
      </div>
      ${keyed(task, html`<hp-code-task task=${task.id} data-task="code/${task.id}"></hp-code-task>`)}
      ${solved ? html`<p class="controls">${badge(standing)}${this.isEmbedded ? nothing : onward}</p>` : nothing}
      ${racer && RACERS.includes(task.id) ? html`<h2>Гонка с Дейкстрой</h2><hp-program-race .source=${racer.text}></hp-program-race>` : nothing}
      ${LIMITS_NOTE}
      ${this.isEmbedded ? nothing : html`<p class="small"><a href="#/code/${task.id}?present">Показать на проекторе</a></p>`}
    `;
  }
}

function steps(current: ProgramTaskText): TemplateResult {
  const step = (task: ProgramTaskText, index: number): TemplateResult => {
    const { solved, standing } = progressOf(`code/${task.id}`);
    const name = `${index + 1}. ${task.title}: ${STANDINGS[standing][1]}`;
    return html`<a href="#/code/${task.id}" class=${solved ? "solved" : nothing} title=${name} aria-label=${name}
      aria-current=${task === current ? "page" : nothing}>${index + 1}</a>`;
  };
  return html`<nav class="code-steps" aria-label="Задачи"><a href="#/code" class="all">← Все</a>${PROGRAM_TASKS.map(step)}</nav>`;
}
