import { type OwnTask, ownTaskId } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { Exercise, type Feedback } from "../../../task/exercise";
import { TaskLog } from "../../../task/progress";
import { askOf, groundRules, hintOf, rulesOf } from "./asks";
import { gradeOwn, tellOwn } from "./feedback";
import { inputFor } from "./inputs";
import { keyFigure, keyText } from "./key";
import { OpenedTask } from "./opened";
import { picture } from "./picture";

export function ownLogId(task: OwnTask): string {
  return `own/${ownTaskId(task)}`;
}

/** A teacher's task, question by question. It reads `task` once. */
@customElement("hp-own-task")
export class OwnTaskView extends Exercise {
  @property({ type: Object }) task!: OwnTask;
  /** The teacher's trial: its answers stay in this tab, and are no pupil's progress. */
  @property({ type: Boolean }) trial = false;
  /** On the projector each question has a screen of its own. */
  @property({ type: Number }) only: number | undefined;

  override connectedCallback(): void {
    this.dataset.task = "own";
    super.connectedCallback();
  }

  private get opened(): OpenedTask {
    return this.memo("opened", [], () => new OpenedTask(this.task));
  }

  /** Among the task's questions. */
  private get asked(): number {
    return this.only ?? this.question;
  }

  protected override get progressId(): string {
    return this.memo("id", [], () => ownLogId(this.task) + (this.only === undefined ? "" : `/${this.only}`));
  }

  protected override get log(): TaskLog {
    return this.trial ? TaskLog.onWall(this.progressId) : super.log;
  }

  protected override get questionCount(): number {
    return this.only === undefined ? this.task.questions.length : 1;
  }

  protected override get modelAnswer(): string {
    return this.opened.solve(this.asked).reply;
  }

  protected override grade(reply: string, question: number): Feedback {
    const asked = this.only ?? question;
    const grade = gradeOwn(this.opened, asked, reply);
    const { message, belief, evidence } = tellOwn(this.opened, asked, reply, grade);
    if (grade.verdict !== "right") {
      // Beside a reviewed answer the wall has no room for the task, and so for its figure.
      const plain = this.review && this.isOnWall ? picture(this.opened) : undefined;
      const opening = belief ? html`<span class="belief">Похоже на заблуждение: «${belief}».</span> ` : nothing;
      return { verdict: grade.verdict, message: html`${opening}${message}`, evidence: evidence?.() ?? plain };
    }
    const next = question < this.questionCount - 1 ? "Следующий вопрос — выше." : "Задача решена.";
    return {
      verdict: "right",
      message: html`${message} ${this.review || this.isOnWall ? nothing : html`<b>${next}</b>`}`,
    };
  }

  protected override renderTask(): TemplateResult {
    const { opened, asked, task, draft } = this;
    const question = opened.question(asked);
    const { figure, controls } = inputFor(question, {
      opened,
      draft,
      wrongRow: this.wrongRow,
      onEdit: (text) => this.edit(text),
      onSubmit: () => this.submit(),
    });
    const place = task.questions.length > 1 ? `Вопрос ${asked + 1} из ${task.questions.length}. ` : "";
    const rules = rulesOf(opened, question);
    return html`
      ${task.statement.trim() && !this.isOnWall ? html`<p class="statement">${task.statement.trim()}</p>` : nothing}
      <p class="rules">${groundRules(opened)}</p>
      <div class="own-figure">${figure}</div>
      <p class="ask" tabindex="-1" aria-live="polite">${place}${askOf(opened, question)}</p>
      ${rules ? html`<p class="rules">${rules}</p>` : nothing}
      ${keyed(asked, html`<fieldset class="own-controls" ?disabled=${this.review !== undefined}>${controls}</fieldset>`)}
    `;
  }

  private get wrongRow(): number | undefined {
    if (this.feedback?.verdict !== "wrong" || this.opened.question(this.asked).ask !== "table") return undefined;
    const { finding } = gradeOwn(this.opened, this.asked, this.draft);
    return finding.about === "table" && finding.found.kind === "wrong" ? finding.found.row : undefined;
  }

  protected override renderHint(): unknown {
    return hintOf(this.opened.question(this.asked));
  }

  protected override renderSolution(): TemplateResult {
    const { opened, asked } = this;
    return html`<p><b>Решение.</b> ${keyText(opened, asked)}</p>${this.isOnWall ? nothing : keyFigure(opened, asked)}`;
  }

  protected override updated(): void {
    super.updated();
    this.toggleAttribute("has-evidence", Boolean(this.feedback?.evidence));
    this.toggleAttribute("data-solved", this.progress.solved && !this.isTest && !this.review);
  }
}
