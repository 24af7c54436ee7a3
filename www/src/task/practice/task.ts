import { type Note, PracticeHandle, type PracticeTask } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { currentRoute } from "../../common/router";
import { answerField } from "../../elements/controls";
import { InputError } from "../../engine/problems";
import { Exercise, type Feedback } from "../exercise";
import { Handles } from "./handles";
import { kindAt } from "./kinds";
import { type Log, readLog } from "./log";
import { prose } from "./parts";
import { progressId } from "./variants";
import { askedIn, type Context, contextOf, type Desk, type KindView, type Numbers, wordsFor } from "./view";

/** One variant of the kind that `data-task` names, question by question. Its stored answer is the whole `Log`. */
@customElement("hp-practice-task")
export class Task extends Exercise {
  @property({ type: Number }) variant = 1;
  @state() private log: Log = readLog(undefined);
  @state() private draft = "";
  @state() private shownSteps = 1;

  protected override get progressId(): string {
    return progressId({ kind: this.view.id, variant: this.variant });
  }

  private get view(): KindView {
    return kindAt(this.dataset.task) as KindView;
  }

  private get engine(): PracticeHandle {
    return this.memo("engine", [], () => PracticeHandle.open(this.view.id, this.variant) as PracticeHandle);
  }

  private get task(): PracticeTask {
    return this.memo("task", [], () => this.engine.task());
  }

  private get isSolved(): boolean {
    return this.engine.review(this.log.replies).solved;
  }

  /** The question that follows these replies; the last one once all are answered. */
  private questionAfter(replies: string[]): number {
    return Math.min(this.engine.review(replies).answered, this.task.questions.length - 1);
  }

  private context(question = this.questionAfter(this.log.replies)): Context {
    return contextOf(
      this.task,
      question,
      this.memo("handles", [], () => new Handles()),
    );
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // The stored help may have been for an earlier question, and would give this one away.
    if (this.questionAfter(this.log.replies) > 0) this.help = 0;
  }

  protected override resume(draft: string): void {
    if (draft === "") this.draft = "";
    else this.restoreDraft(draft);
  }

  protected override restore(answer: string): void {
    this.log = readLog(answer);
    const last = this.log.replies.at(-1);
    if (last !== undefined && !this.restoreDraft(last)) this.log = readLog(undefined);
  }

  /** Takes a stored construction through the engine, which refuses a damaged one. Tells whether it was sound. */
  private restoreDraft(stored: string): boolean {
    const { draftOf } = this.view;
    try {
      if (draftOf) this.draft = draftOf(this.context(), this.engine.grade(0, stored).note.figure);
      return true;
    } catch {
      return false;
    }
  }

  /** Grades the log's last reply. */
  protected override grade(answer: string): Feedback {
    const { view } = this;
    const { replies } = readLog(answer);
    const question = this.questionAfter(replies.slice(0, -1));
    const reply = replies.at(-1) ?? "";
    if (!reply.trim()) throw new InputError("Поле пустое: впиши число.");
    const { verdict, note } = this.engine.grade(question, reply);
    const context = this.context(question);
    const told = note.topic === "right" ? (this.task.questions[question]?.solution.at(-1) ?? note) : note;
    const belief = view.beliefs[note.topic];
    const goesOn = verdict === "right" && question < this.task.questions.length - 1;
    const [address, section] = view.section;
    return {
      verdict,
      goesOn,
      message: html`${belief ? html`<span class="belief">Похоже на заблуждение: «${prose(belief)}».</span> ` : nothing}${prose(wordsFor(view, context, told))}${
        verdict === "right"
          ? goesOn
            ? html` <b>Следующий вопрос — выше.</b>`
            : html` <b>Задача решена.</b>`
          : html` <a href=${address} target=${currentRoute().query.has("embed") ? "_blank" : nothing}>${section}</a>`
      }`,
      evidence: verdict === "right" && !view.draftOf ? undefined : this.picture(context, note),
    };
  }

  private picture(context: Context, { topic, numbers, figure }: Note): unknown {
    return this.view.evidence(context, topic, numbers as Numbers, figure);
  }

  private async reply(reply: string): Promise<void> {
    const replies = [...this.log.replies, reply];
    const log = { replies, misses: this.engine.review(replies).mistakes.length };
    this.submit(JSON.stringify(log));
    if (this.feedback?.verdict !== "unreadable") this.log = log;
    if (this.feedback?.verdict === "right" && !this.view.draftOf) [this.draft, this.shownSteps] = ["", 1];
    await this.updateComplete;
    // The control that was used may be gone; the keyboard goes on from the question.
    requestAnimationFrame(() => {
      if (document.activeElement === document.body)
        this.querySelector<HTMLElement>(".ask")?.focus({ preventScroll: true });
      this.querySelector(".feedback")?.scrollIntoView({ block: "nearest" });
    });
  }

  protected override renderTask(): TemplateResult {
    const { view, draft, isSolved } = this;
    const setDraft = (text: string): void => {
      this.draft = text;
      if (view.draftOf) this.keepDraft(text);
    };
    const desk: Desk = { ...this.context(), isSolved, draft, setDraft, reply: (reply) => this.reply(String(reply)) };
    const isOpen = !isSolved || view.draftOf !== undefined;
    const ask = html`<p class="ask" tabindex="-1" aria-live="polite">${isOpen ? prose(askedIn(view, desk)) : nothing}</p>`;
    const field = (): unknown => answerField({ label: "Ответ", value: draft }, setDraft, () => desk.reply(this.draft));
    return html`
      <p>${prose(wordsFor(view, desk, this.task.statement))}</p>
      ${view.draftOf ? ask : nothing}${view.board?.(desk)}${view.draftOf ? nothing : ask}
      ${isOpen ? (view.controls?.(desk) ?? field()) : nothing}
    `;
  }

  protected override renderHint(): unknown {
    return prose(this.view.hint(this.context()));
  }

  /** The steps of the open question, or of the whole task once it is solved. */
  protected override renderSolution(): TemplateResult {
    const { isSolved, shownSteps } = this;
    const open = this.questionAfter(this.log.replies);
    const steps = this.task.questions.flatMap(({ solution }, question) =>
      isSolved || question === open ? solution.map((note) => ({ note, context: this.context(question) })) : [],
    );
    const shown = steps.slice(0, shownSteps);
    const last = shown.at(-1);
    const next = (): void => {
      this.shownSteps++;
      if (this.shownSteps === steps.length) this.querySelector<HTMLElement>(".help")?.focus({ preventScroll: true });
    };
    return html`
      <b>Решение</b>
      <ol>${shown.map(({ note, context }) => html`<li>${prose(wordsFor(this.view, context, note))}</li>`)}</ol>
      ${last && this.picture(last.context, last.note)}
      ${shown.length < steps.length ? html`<button type="button" @click=${next}>Следующий шаг</button>` : nothing}
    `;
  }

  protected override updated(): void {
    super.updated();
    this.toggleAttribute("data-solved", this.isSolved);
  }
}
