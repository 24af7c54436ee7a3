import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { currentRoute } from "../../base/router";
import { InputError } from "../../engine/problems";
import { answerField } from "../../pictures/controls";
import { Exercise, type Feedback } from "../../task/exercise";
import { Handles } from "./handles";
import type { Answering, Asked, Variant } from "./kind";
import { kindAt, openVariant } from "./kinds";
import { prose } from "./parts";
import { type Assignment, progressId } from "./variants";

/** One variant of the kind that `data-task` names, question by question. */
@customElement("hp-practice-task")
export class PracticeTask extends Exercise {
  @property({ type: Number }) variant = 1;
  /** How many steps of a question's solution are open. */
  @state() private shown = { question: 0, steps: 1 };

  private get assignment(): Assignment {
    return { kind: this.dataset.task ?? "", variant: this.variant };
  }

  private get task(): Variant {
    const inputs = [this.progressId];
    const handles = this.memo("handles", inputs, () => new Handles());
    return this.memo("task", inputs, () => openVariant(this.assignment, handles));
  }

  private get isSolved(): boolean {
    return this.progress.solved && !this.isTest && !this.review;
  }

  protected override get progressId(): string {
    return progressId(this.assignment);
  }

  protected override get questionCount(): number {
    return this.task.keys.length;
  }

  protected override get allowsTrials(): boolean {
    return this.task.allowsTrials;
  }

  protected override grade(reply: string, question: number): Feedback {
    if (!reply.trim() && !this.task.question(question).controls) throw new InputError("Поле пустое: впиши число.");
    const { verdict, belief, tell } = this.task.grade(question, reply);
    const { text, figure, wrongPart } = tell();
    const diagnosis = belief ? html`<span class="belief">Похоже на заблуждение: «${prose(belief)}».</span> ` : nothing;
    return {
      verdict,
      wrongPart,
      message: html`${diagnosis}${prose(text)} ${this.wayOn(verdict, question)}`,
      evidence: verdict === "right" && !this.allowsTrials ? undefined : figure,
    };
  }

  private wayOn(verdict: Feedback["verdict"], question: number): unknown {
    if (this.review || verdict === "unreadable") return nothing;
    if (verdict === "right")
      return html`<b>${question < this.questionCount - 1 ? "Следующий вопрос — выше." : "Задача решена."}</b>`;
    const [address, section] = kindAt(this.dataset.task)?.section ?? [];
    return html`<a href=${address} target=${currentRoute().query.has("embed") ? "_blank" : nothing}>${section}</a>`;
  }

  protected override renderTask(): TemplateResult {
    const { task, draft, isSolved } = this;
    const asked = task.question(this.question);
    const answering: Answering = {
      isSolved,
      draft,
      wrongPart: this.feedback?.wrongPart,
      edit: (text) => this.edit(text),
      reply: (reply) => this.submit(String(reply)),
    };
    // An example can always be bettered.
    const isOpen = !isSolved || task.allowsTrials;
    return html`
      <p>${prose(task.statement)}</p>
      ${asked.board?.(answering)}
      <p class="ask" tabindex="-1" aria-live="polite">${isOpen ? prose(asked.text) : nothing}</p>
      ${isOpen ? this.controls(asked, answering) : nothing}
    `;
  }

  private controls({ options, controls, nameOf }: Asked, answering: Answering): unknown {
    const { draft, edit, reply } = answering;
    if (this.review && nameOf) return html`<p>Ответ: <b>${nameOf(Number(draft))}</b></p>`;
    if (controls) return controls(answering);
    if (!options) return answerField({ label: "Ответ", value: draft }, edit, () => this.submit());
    const button = (name: string, index: number): TemplateResult =>
      html`<button type="button" class=${draft === String(index) ? "chosen" : ""} @click=${() => reply(index)}><span>${prose(name)}</span></button>`;
    // Keyed, so that the focus does not stay on a button that now means something else.
    return html`<div class="options" role="group" aria-label="Ответ">${keyed(this.question, options.map(button))}</div>`;
  }

  protected override renderHint(): unknown {
    return prose(this.task.question(this.question).hint);
  }

  /** The steps of the open question, or of the whole task once it is solved. */
  protected override renderSolution(): TemplateResult {
    const { task, question } = this;
    const steps = this.isSolved ? task.keys.flatMap((_, index) => task.solution(index)) : task.solution(question);
    const count = this.shown.question === question ? this.shown.steps : 1;
    const next = (): void => {
      this.shown = { question, steps: count + 1 };
      if (count + 1 === steps.length) this.querySelector<HTMLElement>(".help")?.focus({ preventScroll: true });
    };
    const shown = steps.slice(0, count);
    return html`
      <b>Решение</b>
      <ol>${shown.map(({ text }) => html`<li>${prose(text)}</li>`)}</ol>
      ${shown.at(-1)?.figure}
      ${count < steps.length ? html`<button type="button" @click=${next}>Следующий шаг</button>` : nothing}
    `;
  }

  protected override updated(): void {
    super.updated();
    this.toggleAttribute("data-solved", this.isSolved);
  }
}
