import { type Note, PracticeHandle, type PracticeTask } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { currentRoute } from "../../common/router";
import { answerField } from "../../elements/controls";
import { InputError } from "../../engine/problems";
import { Exercise, type Feedback } from "../exercise";
import { Handles } from "./handles";
import { kindAt } from "./kinds";
import { prose } from "./parts";
import { progressId } from "./variants";
import { askedIn, type Context, contextOf, type Desk, type KindView, type Numbers, wordsFor } from "./view";

/** One variant of the kind that `data-task` names, question by question. */
@customElement("hp-practice-task")
export class Task extends Exercise {
  @property({ type: Number }) variant = 1;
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
    return this.progress.solved && !this.isTest && !this.review;
  }

  protected override get questionCount(): number {
    return this.task.questions.length;
  }

  protected override get allowsTrials(): boolean {
    return this.view.draftOf !== undefined;
  }

  private context(question = this.question): Context {
    return contextOf(
      this.task,
      question,
      this.memo("handles", [], () => new Handles()),
    );
  }

  /** Takes a stored map through the engine, which refuses a damaged one. */
  private get soundDraft(): string {
    try {
      if (this.view.id === "break-weight" && this.draft) this.engine.grade(0, this.draft);
      return this.draft;
    } catch {
      return "";
    }
  }

  protected override grade(reply: string, question: number): Feedback {
    const { view } = this;
    if (!reply.trim()) throw new InputError("Поле пустое: впиши число.");
    const { verdict, note } = this.engine.grade(question, reply);
    const context = this.context(question);
    const told = note.topic === "right" ? (this.task.questions[question]?.solution.at(-1) ?? note) : note;
    const belief = view.beliefs[note.topic];
    const goesOn = verdict === "right" && question < this.task.questions.length - 1;
    const [address, section] = view.section;
    return {
      verdict,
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

  private reply(reply: string): void {
    const { question } = this;
    this.submit(reply);
    if (this.question !== question) this.shownSteps = 1;
  }

  protected override renderTask(): TemplateResult {
    const { view, soundDraft: draft, isSolved } = this;
    const setDraft = (text: string): void => this.edit(text);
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
    const open = this.question;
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
