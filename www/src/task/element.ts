import type { Help, TaskRef, Verdict } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { keyed } from "lit/directives/keyed.js";
import { currentRoute } from "../base/router";
import { STORE_CHANGE } from "../base/store";
import { Figure } from "../pictures/figure/figure";
import { indexBelow } from "../pictures/figure/kept";
import { Attempt } from "./attempt";
import { type Beat, beatsOf } from "./beats";
import { type Kind, kindOf, logIdOf, nameOf, openTask, taskNamed } from "./catalogue";
import { bringIntoView } from "./focus";
import { Handles } from "./handles";
import { Pause } from "./pause";
import { type Scope, TaskLog } from "./progress";
import type { Answering, Asked, GivenAnswer, Variant } from "./variant";
import { choicesView, type Feedback, feedbackView, questionView, solutionView, stepView, testStatus } from "./views";
import { prose } from "./words";

export type { GivenAnswer };

declare global {
  interface HTMLElementEventMap {
    /** Sent by a figure in the feedback that composes a reply. */
    "task-reply": CustomEvent<string>;
    /** An answer has been recorded. `id` is its log's. */
    "task-answer": CustomEvent<{ id: string; question: number; verdict: Verdict; solved: boolean }>;
  }
}

/**
 * Any task, question by question: the one that `task` is, or that `data-task` and `variant` name. After an answer it has
 * `data-verdict`, and after a miss it offers a hint and then the solution. On the projector its log is the tab's own.
 */
@customElement("hp-task")
export class TaskElement extends Figure {
  @property({ type: Object }) task: TaskRef | undefined;
  @property({ type: Number }) variant = 1;
  /** The homework or test that it is part of. */
  @property({ attribute: false }) scope: Scope | undefined;
  /** Someone's answer, to show with its feedback. Nothing can then be changed or recorded. */
  @property({ attribute: false }) review: GivenAnswer | undefined;
  /** The teacher's trial: its answers stay in this tab, and are no pupil's progress. */
  @property({ type: Boolean }) trial = false;
  /** On the projector: the one question that this screen is for. */
  @property({ type: Number }) only: number | undefined;
  /** How many steps of a question's solution are open. */
  @state() private shown = { question: 0, steps: 1 };
  /** On the projector: the feedback whose evidence has given the task its place back. */
  @state() private setAside: Feedback | undefined;

  private readonly wallBeat = this.keepView(
    "beat",
    0,
    indexBelow(() => this.beats),
  );
  private readonly pause = new Pause(this);
  private name = "";

  override connectedCallback(): void {
    this.name ||= this.dataset.task ?? "";
    super.connectedCallback();
    const follow = (): void => {
      if (this.hasUpdated && this.isWorded && this.attempt.refresh()) this.requestUpdate();
    };
    window.addEventListener(STORE_CHANGE, follow, { signal: this.whileConnected });
  }

  override get beats(): number {
    return this.isWorded ? this.allBeats.length : 1;
  }

  override get beat(): number {
    return this.wallBeat.value;
  }

  override showBeat(beat: number): void {
    this.wallBeat.value = beat;
  }

  private get named(): { task: TaskRef; id: string; kind: Kind } {
    return this.memo("named", [this.task, this.variant], () => {
      const task = this.task ?? taskNamed(this.name, this.variant);
      return { task, id: logIdOf(task), kind: kindOf(task) };
    });
  }

  private get isWorded(): boolean {
    return "open" in this.named.kind;
  }

  private get opened(): Variant {
    const { task, id } = this.named;
    const handles = this.memo("handles", [id], () => new Handles());
    return this.memo("opened", [id], () => openTask(task, handles, this.isOnWall) as Variant);
  }

  private get allBeats(): Beat[] {
    const { opened, only } = this;
    return this.memo("beats", [opened], () => beatsOf(opened, only));
  }

  private get shownBeat(): Beat | undefined {
    return this.isOnWall && !this.review ? this.allBeats[this.beat] : undefined;
  }

  private get attempt(): Attempt {
    const { opened, scope, named } = this;
    const question = this.shownBeat?.question;
    return this.memo("attempt", [opened, scope?.name, scope?.isTest, question], () => {
      if (question !== undefined)
        return new Attempt(opened, TaskLog.onWall(`${named.id}/${question}`), false, question, 1);
      const log = this.trial ? TaskLog.onWall(named.id) : new TaskLog(named.id, scope);
      return new Attempt(opened, log, scope?.isTest === true);
    });
  }

  private get question(): number {
    return Math.min(this.review?.question ?? this.attempt.question, this.opened.keys.length - 1);
  }

  private get isSolved(): boolean {
    return this.attempt.progress.solved && !this.attempt.isTest && !this.review;
  }

  private get help(): Help {
    if (this.isOnWall) return this.shownBeat?.step ? "solution" : "none";
    return this.review ? "none" : this.attempt.progress.openHelp;
  }

  private get feedback(): Feedback | undefined {
    if (this.review) return this.attempt.feedbackFor(this.review);
    return this.shownBeat?.step ? undefined : this.attempt.feedback;
  }

  /** After a right answer the next question's figure has come, and the last one's would confuse. */
  private get evidence(): unknown {
    const { feedback, opened } = this;
    if (feedback === this.setAside) return undefined;
    if (feedback?.pending?.kind === "unconfirmed" && !this.review)
      return choicesView(feedback.pending.spellings, opened.question(this.question), (text) => this.submit(text));
    if (feedback?.pending && this.attempt.isTest) return undefined;
    return feedback?.verdict === "right" && opened.keys.length > 1 ? undefined : feedback?.figure;
  }

  protected override willUpdate(): void {
    // Its figures keep their edits under this, apart from those of another task or homework.
    this.dataset.place = `${this.named.id}@${this.review ? "review" : (this.scope?.name ?? "")}`;
    if (this.isWorded) this.attempt.refresh();
  }

  protected override render(): unknown {
    const { kind, id } = this.named;
    if ("runner" in kind)
      return keyed(
        id,
        kind.runner.view({ scope: this.scope, review: this.review, isTrial: this.trial || this.isOnWall }),
      );
    const { feedback, evidence, help } = this;
    const asked = this.opened.question(this.question);
    // Beside evidence the wall keeps only a field or options; any other controls make way for it.
    const isCrowded = Boolean(this.shownBeat && evidence);
    const layout = {
      "with-board": Boolean(asked.board),
      brief: isCrowded && !asked.controls,
      covered: isCrowded && Boolean(asked.controls),
    };
    const showsHint = help !== "none" && !this.isOnWall && !(feedback?.verdict === "right" && this.isSolved);
    const onReply = ({ detail }: CustomEvent<string>): void => this.submit(detail);
    return html`
      <div class="task ${classMap(layout)}" tabindex="-1" ?inert=${this.attempt.isOver && !this.review}>${this.renderTask(asked)}</div>
      <div class="feedback ${feedback?.verdict ?? ""}" role="status" tabindex="-1">${this.status(feedback)}</div>
      ${evidence ? html`<div class="evidence" @task-reply=${onReply}>${evidence}</div>` : nothing}
      <div class="help" aria-live="polite" tabindex="-1">${[
        showsHint ? html`<p class="hint"><b>Подсказка.</b> ${prose(asked.hint)}</p>` : nothing,
        help === "solution" ? html`<div class="solution">${this.renderSolution()}</div>` : nothing,
        layout.covered
          ? html`<button type="button" @click=${() => (this.setAside = feedback)}>Исправить ответ</button>`
          : this.helpButton(),
      ]}</div>
    `;
  }

  protected override updated(): void {
    // A program's own element has the marks of a task.
    this.classList.toggle("figure", this.isWorded);
    this.classList.toggle("exercise", this.isWorded);
    if (!this.isWorded) {
      delete this.dataset.task;
      return;
    }
    const { feedback } = this;
    this.dataset.task = nameOf(this.named.task);
    if (feedback) this.dataset.verdict = feedback.verdict;
    else delete this.dataset.verdict;
    this.toggleAttribute("data-solved", this.isSolved);
    this.toggleAttribute("solution-shown", this.help === "solution");
    this.toggleAttribute("has-evidence", Boolean(this.evidence));
    this.toggleAttribute("locked", this.review !== undefined || this.attempt.isOver);
  }

  private renderTask(asked: Asked): unknown {
    const { opened, question, review, isSolved, feedback, help } = this;
    const step = this.shownBeat?.step;
    // The wall has room for the task or for a step's figure, not for both.
    if (step?.told.figure) return nothing;
    const draft = review?.text ?? (step ? opened.keys[question] : undefined) ?? this.attempt.draft;
    const edit = (text: string): void => this.act(() => this.attempt.edit(text));
    const reply = (text: string | number): void => this.submit(String(text));
    const answering: Answering = {
      isSolved,
      draft,
      verdict: feedback?.verdict,
      wrongPart: feedback?.wrongPart,
      help,
      edit,
      reply,
    };
    // A generated task that is solved makes way for the next variant, unless its example can be bettered.
    const isOpen = !isSolved || opened.allowsTrials || this.named.task.source !== "practice";
    const place = {
      question,
      isOpen,
      isReview: review !== undefined,
      wallId: this.shownBeat && `${this.named.id}/${question}`,
    };
    return html`${opened.preface && !this.isOnWall ? html`<p class="statement">${opened.preface}</p>` : nothing}
      ${questionView(opened, asked, answering, place)}`;
  }

  /** The steps of the open question, or of the whole task once it is solved. */
  private renderSolution(): TemplateResult {
    const { opened, question, shownBeat } = this;
    if (shownBeat?.step) return stepView(shownBeat.step.told, shownBeat.step.index);
    const all = this.isSolved ? opened.keys.flatMap((_, index) => opened.solution(index)) : opened.solution(question);
    // What follows a right answer is the solution's own figure.
    const isRepeated = all.length === 1 && this.feedback?.verdict === "right" && this.evidence;
    const steps = isRepeated ? all.map(({ text }) => ({ text })) : all;
    const count = this.shown.question === question ? this.shown.steps : 1;
    return solutionView(steps, count, () => {
      this.shown = { question, steps: count + 1 };
      if (count + 1 === steps.length) this.querySelector<HTMLElement>(".help")?.focus({ preventScroll: true });
    });
  }

  private status(feedback: Feedback | undefined): unknown {
    const { progress, isTest, draft, count } = this.attempt;
    if (feedback) return feedbackView(feedback, isTest, this.wayOn(feedback));
    if (this.review || this.shownBeat?.step) return nothing;
    if (isTest) return html`<p>${testStatus(progress.question, count)}</p>`;
    const right = progress.answers.filter(({ outcome }) => outcome === "solved").at(-1);
    if (!right || right.text === draft) return nothing;
    return html`<p>Ответ изменён и ещё не проверен. Задача остаётся решённой.
      <button type="button" class="link" @click=${() => this.submit(right.text)}>Вернуть верный ответ</button></p>`;
  }

  private wayOn({ verdict }: Feedback): unknown {
    if (this.review || this.isOnWall || verdict === "unreadable") return nothing;
    if (verdict === "right") return html`<b>${this.isSolved ? "Задача решена." : "Следующий вопрос — выше."}</b>`;
    const { section } = this.named.kind;
    if (!section || this.closest("hp-lesson")) return nothing;
    const isFramed = currentRoute().query.has("embed") || window.parent !== window;
    return html`<a href=${section[0]} target=${isFramed ? "_blank" : nothing}>${section[1]}</a>`;
  }

  private helpButton(): unknown {
    const { attempt, help } = this;
    if (help === "solution" || !attempt.hasTried || this.isOnWall || attempt.isTest || this.review) return nothing;
    const next = attempt.progress.solved || help === "hint" ? "solution" : "hint";
    const open = (): void => {
      if (this.pause.isOn) return;
      this.act(() => attempt.openHelp(next));
      this.pause.start();
      void bringIntoView(this, ".help", !this.isOnWall);
    };
    return html`<button type="button" @click=${open}>${next === "hint" ? "Подсказка" : "Показать решение"}</button>`;
  }

  private submit(text: string): void {
    if (this.pause.isOn) return;
    this.act(() => {
      const { attempt, question } = this;
      this.setAside = undefined;
      const verdict = attempt.submit(text)?.verdict ?? "unreadable";
      void bringIntoView(this, ".feedback", !this.isOnWall);
      if (verdict === "unreadable") return;
      this.pause.start();
      this.emit("task-answer", { id: this.named.id, question, verdict, solved: attempt.progress.solved });
    });
  }

  /** Whatever is done by hand takes the solution off the wall. */
  private act(change: () => void): void {
    if (this.review) return;
    const question = this.shownBeat?.question;
    if (question !== undefined) this.showBeat(this.allBeats.findIndex((beat) => beat.question === question));
    change();
    this.requestUpdate();
  }
}
