import type { Verdict } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { Figure } from "../elements/figure/figure";
import { explain } from "../engine/problems";
import { progressOf, recordAttempt, recordDraft, recordHelp } from "./progress";

export interface Feedback {
  verdict: Verdict | "unreadable";
  /** Names the belief behind the answer, in the student's own numbers. */
  message: unknown;
  /** A counterexample to play with, or what else follows the message. */
  evidence?: unknown;
  /** A right answer to one question of several: the task goes on, and its help starts afresh. */
  goesOn?: boolean;
}

const HEADINGS: Record<Feedback["verdict"], string> = {
  right: "✓ Верно.",
  partly: "≈ Почти.",
  wrong: "✗ Неверно.",
  unreadable: "Ответ не прочитан.",
};
const HINT = 1;
const SOLUTION = 2;

/**
 * A graded task: an element with `data-task`, and after an answer `data-verdict`. It keeps progress, and after a
 * miss offers a hint and then the solution. On the projector it keeps nothing, and its second beat is the solution.
 */
export abstract class Exercise extends Figure {
  @state() protected feedback: Feedback | undefined;
  @state() protected help = 0;
  @state() private hasTried = false;

  /** The controls. */
  protected abstract renderTask(): unknown;
  protected abstract renderHint(): unknown;
  protected abstract renderSolution(): unknown;
  /** Asks the engine. What it throws for an unreadable answer becomes the feedback. */
  protected abstract grade(answer: string): Feedback;
  /** Puts a stored answer back into the controls. It may be any text at all. */
  protected abstract restore(answer: string): void;
  /** The same for what `keepDraft` was given after that answer. */
  protected resume(_draft: string): void {}

  /** The id under which progress is kept. */
  protected get progressId(): string {
    return this.dataset.task ?? "";
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add("exercise");
    if (this.isOnWall) return;
    const { answer, draft, help, attempts } = progressOf(this.progressId);
    [this.help, this.hasTried] = [help, attempts > 0];
    if (answer !== undefined) {
      this.restore(answer);
      this.feedback = this.judge(answer);
      if (this.feedback.goesOn) [this.help, this.hasTried] = [0, false];
    }
    if (draft !== undefined) this.resume(draft);
  }

  override get beats(): number {
    return 2;
  }

  override showBeat(beat: number): void {
    [this.help, this.feedback] = [beat > 0 ? SOLUTION : 0, undefined];
  }

  /** Keeps an answer that is not checked yet over a reload. */
  protected keepDraft(draft: string): void {
    if (!this.isOnWall) recordDraft(this.progressId, draft);
  }

  protected submit(answer: string): void {
    this.feedback = this.judge(answer);
    const { verdict, goesOn } = this.feedback;
    if (this.isOnWall || goesOn) this.help = 0;
    if (verdict === "unreadable") return;
    this.hasTried = !goesOn;
    if (!this.isOnWall) recordAttempt(this.progressId, answer, verdict === "right" && !goesOn);
  }

  protected override render(): TemplateResult {
    const { feedback, help } = this;
    // The wall has room for one thing at a time, and a right answer needs no help.
    const showsHelp = !(feedback && (this.isOnWall || feedback.verdict === "right"));
    return html`
      <div class="task">${this.renderTask()}</div>
      <div class="feedback ${feedback?.verdict ?? ""}" role="status">${
        feedback ? html`<p><b>${HEADINGS[feedback.verdict]}</b> ${feedback.message}</p>` : nothing
      }</div>
      ${feedback?.evidence ? html`<div class="evidence">${feedback.evidence}</div>` : nothing}
      <div class="help" aria-live="polite" tabindex="-1">
        ${showsHelp && help >= HINT && !this.isOnWall ? html`<p class="hint"><b>Подсказка.</b> ${this.renderHint()}</p>` : nothing}
        ${help === SOLUTION && (showsHelp || !this.isOnWall) ? html`<div class="solution">${this.renderSolution()}</div>` : nothing}
        ${this.helpButton()}
      </div>
    `;
  }

  protected override updated(): void {
    if (this.feedback) this.dataset.verdict = this.feedback.verdict;
    else delete this.dataset.verdict;
    this.toggleAttribute("solution-shown", this.help === SOLUTION);
  }

  private helpButton(): unknown {
    if (this.help === SOLUTION || !this.hasTried || this.isOnWall) return nothing;
    const next = this.feedback?.verdict === "right" ? SOLUTION : this.help + 1;
    const open = (): void => {
      this.help = next;
      recordHelp(this.progressId, next);
      if (next === SOLUTION) this.querySelector<HTMLElement>(":scope > .help")?.focus({ preventScroll: true });
    };
    return html`<button type="button" @click=${open}>${next === HINT ? "Подсказка" : "Показать решение"}</button>`;
  }

  private judge(answer: string): Feedback {
    try {
      return this.grade(answer);
    } catch (thrown) {
      return { verdict: "unreadable", message: explain(thrown) };
    }
  }
}
