import type { AnswerOutcome, Help, Verdict } from "astar-wasm";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { STORE_CHANGE } from "../base/store";
import { explain } from "../engine/problems";
import { Figure } from "../pictures/figure/figure";
import { isBoolean } from "../pictures/figure/kept";
import { Pause } from "./pause";
import { type Progress, type Scope, TaskLog } from "./progress";

export interface Feedback {
  verdict: Verdict | "unreadable";
  /** Names the belief behind the answer, in the student's own numbers. */
  message: unknown;
  /** A counterexample to play with, or what else follows the message. */
  evidence?: unknown;
  /** The number of the part of the answer that the message is about, for the controls to mark. */
  wrongPart?: number;
}

/** An answer to one question of a task, as the task spells it. */
export interface GivenAnswer {
  question: number;
  text: string;
}

const HEADINGS: Record<Feedback["verdict"], string> = {
  right: "✓ Верно.",
  partly: "≈ Почти.",
  wrong: "✗ Неверно.",
  unreadable: "Ответ не прочитан.",
};

/**
 * A graded task: an element with `data-task`, and after an answer `data-verdict`. The answer is one string, and all that
 * is shown follows from the task's log and draft. After a miss it offers a hint and then the solution. On the projector
 * its log is the tab's own, and its second beat is the solution.
 */
export abstract class Exercise extends Figure {
  /** The homework or test that it is part of. */
  @property({ attribute: false }) scope: Scope | undefined;
  /** Someone's answer, to show with its feedback. Nothing can then be changed or recorded. */
  @property({ attribute: false }) review: GivenAnswer | undefined;
  private readonly wallSolution = this.keepView("solution", false, isBoolean);
  /** The last feedback made. One for an unreadable answer is known only here, since it is no attempt. */
  private graded: (GivenAnswer & { feedback: Feedback | undefined }) | undefined;
  /** The store as it was last drawn. */
  private drawn: { progress: Progress; draft: string | undefined } | undefined;
  private readonly pause = new Pause(this);

  /** The controls. They show `draft`, which may be any text at all, and call `edit` and `submit`. */
  protected abstract renderTask(): unknown;
  protected abstract renderHint(): unknown;
  protected abstract renderSolution(): unknown;
  /** Asks the engine. What it throws for an unreadable answer becomes the feedback. */
  protected abstract grade(answer: string, question: number): Feedback | undefined;

  /** The id under which progress is kept. */
  protected get progressId(): string {
    return this.dataset.task ?? "";
  }

  protected get questionCount(): number {
    return 1;
  }

  /** Whether the task is solved by trying, so that a wrong answer is no mistake. */
  protected get allowsTrials(): boolean {
    return false;
  }

  /** What the controls show beside the solution on the projector. */
  protected get modelAnswer(): string | undefined {
    return undefined;
  }

  protected get progress(): Progress {
    return (this.drawn ?? this.readStore()).progress;
  }

  /** The question that is shown. */
  protected get question(): number {
    return Math.min(this.review?.question ?? this.progress.question, this.questionCount - 1);
  }

  /** The answer as it stands in the controls. */
  protected get draft(): string {
    if (this.review) return this.review.text;
    if (this.isSolutionBeat && this.modelAnswer !== undefined) return this.modelAnswer;
    const last = this.progress.answers.at(-1);
    return this.drawn?.draft ?? (last?.question === this.question ? last.text : "");
  }

  protected get help(): Help {
    if (this.isOnWall) return this.isSolutionBeat ? "solution" : "none";
    return this.review ? "none" : this.progress.openHelp;
  }

  /** A verdict belongs to the answer that earned it, and goes when that changes. */
  protected get feedback(): Feedback | undefined {
    if (this.review) return this.feedbackFor(this.review);
    if (this.isSolutionBeat) return undefined;
    const { graded, draft, question } = this;
    if (graded?.feedback?.verdict === "unreadable" && graded.question === question && graded.text === draft)
      return graded.feedback;
    const last = this.progress.answers.at(-1);
    if (!last || this.isTest) return undefined;
    return draft === (last.question === question ? last.text : "") ? this.feedbackFor(last) : undefined;
  }

  protected get isTest(): boolean {
    return this.scope?.isTest === true;
  }

  /** Whether it takes no more answers. */
  protected get isLocked(): boolean {
    return this.review !== undefined || this.progress.question >= this.questionCount;
  }

  protected get log(): TaskLog {
    return this.isOnWall ? TaskLog.onWall(this.progressId) : new TaskLog(this.progressId, this.scope);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add("exercise");
    const follow = (): void => {
      if (JSON.stringify(this.drawn) !== JSON.stringify(this.readStore())) this.requestUpdate();
    };
    window.addEventListener(STORE_CHANGE, follow, { signal: this.whileConnected });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // Its figures hold handles that have just been freed.
    this.graded = undefined;
  }

  override get beats(): number {
    return 2;
  }

  override get beat(): number {
    return Number(this.isSolutionBeat);
  }

  override showBeat(beat: number): void {
    this.wallSolution.value = beat > 0;
  }

  private get isSolutionBeat(): boolean {
    return this.isOnWall && this.wallSolution.value;
  }

  protected edit(text: string): void {
    if (!this.isLocked) this.log.keepDraft(text);
    this.showChange();
  }

  protected submit(answer = this.draft): void {
    // Another tab may have answered the question that this one still shows.
    if (this.isLocked || this.pause.isOn || this.log.progress.question !== this.progress.question) return;
    const feedback = this.feedbackFor({ question: this.question, text: answer });
    if (feedback) this.accept(answer, feedback);
  }

  /** Records an answer that is already graded. */
  protected accept(answer: string, feedback: Feedback): void {
    this.graded = { question: this.question, text: answer, feedback };
    if (feedback.verdict === "unreadable") this.log.keepDraft(answer);
    else {
      this.log.answer(answer, this.outcomeOf(feedback.verdict));
      this.pause.start();
    }
    this.showChange();
    void this.bringIntoView(".feedback");
  }

  protected override update(changes: PropertyValues): void {
    this.readStore();
    // A grader may set state, which must happen before the drawing.
    void this.feedback;
    super.update(changes);
  }

  protected override render(): TemplateResult {
    const { feedback, help } = this;
    const showsHint = help !== "none" && !this.isOnWall && !(feedback?.verdict === "right" && this.progress.solved);
    return html`
      <div class="task" tabindex="-1" ?inert=${this.isLocked && !this.review}>${this.renderTask()}</div>
      <div class="feedback ${feedback?.verdict ?? ""}" role="status" tabindex="-1">${this.status(feedback)}</div>
      ${feedback?.evidence ? html`<div class="evidence">${feedback.evidence}</div>` : nothing}
      <div class="help" aria-live="polite" tabindex="-1">${[
        showsHint ? html`<p class="hint"><b>Подсказка.</b> ${this.renderHint()}</p>` : nothing,
        help === "solution" ? html`<div class="solution">${this.renderSolution()}</div>` : nothing,
        this.helpButton(),
      ]}</div>
    `;
  }

  protected override updated(): void {
    const { feedback } = this;
    if (feedback) this.dataset.verdict = feedback.verdict;
    else delete this.dataset.verdict;
    this.toggleAttribute("solution-shown", this.help === "solution");
    this.toggleAttribute("locked", this.isLocked);
  }

  private readStore(): NonNullable<Exercise["drawn"]> {
    const { progress, draft } = this.log;
    this.drawn = { progress, draft };
    return this.drawn;
  }

  private showChange(): void {
    this.wallSolution.value = false;
    this.readStore();
    this.requestUpdate();
  }

  private outcomeOf(verdict: Verdict): AnswerOutcome {
    if (verdict === "right") return this.question < this.questionCount - 1 ? "advanced" : "solved";
    return this.allowsTrials && !this.isTest ? "trial" : "mistake";
  }

  private feedbackFor({ question, text }: GivenAnswer): Feedback | undefined {
    if (this.graded?.question === question && this.graded.text === text) return this.graded.feedback;
    let feedback: Feedback | undefined;
    try {
      feedback = this.grade(text, question);
    } catch (thrown) {
      feedback = { verdict: "unreadable", message: explain(thrown) };
    }
    this.graded = { question, text, feedback };
    return feedback;
  }

  private status(feedback: Feedback | undefined): unknown {
    if (feedback) return html`<p><b>${HEADINGS[feedback.verdict]}</b> ${feedback.message}</p>`;
    if (this.review || this.isSolutionBeat) return nothing;
    if (this.isTest) return html`<p>${testStatus(this.progress.question, this.questionCount)}</p>`;
    const right = this.progress.answers.filter(({ outcome }) => outcome === "solved").at(-1);
    if (!right || right.text === this.draft) return nothing;
    return html`<p>Ответ изменён и ещё не проверен. Задача остаётся решённой.
      <button type="button" class="link" @click=${() => this.submit(right.text)}>Вернуть верный ответ</button></p>`;
  }

  private helpButton(): unknown {
    const { answers, solved } = this.progress;
    const hasTried = answers.at(-1)?.question === this.question;
    if (this.help === "solution" || !hasTried || this.isOnWall || this.isTest || this.review) return nothing;
    const next = solved || this.help === "hint" ? "solution" : "hint";
    const open = (): void => {
      if (this.pause.isOn) return;
      this.log.openHelp(next);
      this.pause.start();
      this.showChange();
      void this.bringIntoView(".help");
    };
    return html`<button type="button" @click=${open}>${next === "hint" ? "Подсказка" : "Показать решение"}</button>`;
  }

  /** The control that was used may be gone; the keyboard then goes on from the question, or from what has appeared. */
  private async bringIntoView(part: ".feedback" | ".help"): Promise<void> {
    await this.updateComplete;
    requestAnimationFrame(() => {
      const shown = this.querySelector<HTMLElement>(`:scope > ${part}`);
      const ask = part === ".feedback" && !this.isLocked ? this.querySelector<HTMLElement>(".ask") : null;
      if (document.activeElement === document.body) (ask?.textContent ? ask : shown)?.focus({ preventScroll: true });
      if (!this.isOnWall) shown?.firstElementChild?.scrollIntoView({ block: "nearest" });
    });
  }
}

function testStatus(answered: number, questions: number): string {
  if (answered >= questions)
    return questions > 1 ? "Ответы записаны. Их проверит учитель." : "Ответ записан. Его проверит учитель.";
  const place = questions > 1 ? `Вопрос ${answered + 1} из ${questions}. ` : "";
  return `${answered > 0 ? "Ответ записан. " : ""}${place}Попытка одна: изменить ответ будет нельзя.`;
}
