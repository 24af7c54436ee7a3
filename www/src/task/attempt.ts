import type { AnswerOutcome, Help } from "astar-wasm";
import type { Progress, TaskLog } from "./progress";
import type { GivenAnswer, Variant } from "./variant";
import type { Feedback } from "./views";

/**
 * Work on one task. An answer is one string, and all that is shown follows from the task's log and draft. The log may
 * cover only some of the questions, as on the projector, where each has its own.
 */
export class Attempt {
  /** The store as it was last read. */
  private stored: { progress: Progress; draft: string | undefined };
  /** The last feedback made. One for a reply that is no attempt is known only here. */
  private graded: (GivenAnswer & { feedback: Feedback }) | undefined;

  constructor(
    private readonly variant: Variant,
    private readonly log: TaskLog,
    readonly isTest: boolean,
    private readonly first = 0,
    readonly count = variant.keys.length,
  ) {
    this.stored = { progress: log.progress, draft: log.draft };
  }

  get progress(): Progress {
    return this.stored.progress;
  }

  /** The open question, or the last. */
  get question(): number {
    return this.first + Math.min(this.progress.question, this.count - 1);
  }

  /** Whether a test has had all its answers. */
  get isOver(): boolean {
    return this.progress.question >= this.count;
  }

  get hasTried(): boolean {
    return this.lastAnswer?.question === this.question;
  }

  /** The answer as it stands in the controls. */
  get draft(): string {
    return this.stored.draft ?? this.checkedText;
  }

  /** A verdict belongs to the answer that earned it, and goes when that changes. */
  get feedback(): Feedback | undefined {
    const { graded, draft, question, lastAnswer } = this;
    if (graded?.feedback.verdict === "unreadable" && graded.question === question && graded.text === draft)
      return graded.feedback;
    return lastAnswer && !this.isTest && draft === this.checkedText ? this.feedbackFor(lastAnswer) : undefined;
  }

  /** Tells whether the store has changed. */
  refresh(): boolean {
    const before = JSON.stringify(this.stored);
    this.stored = { progress: this.log.progress, draft: this.log.draft };
    return before !== JSON.stringify(this.stored);
  }

  edit(text: string): void {
    if (!this.isOver) this.log.keepDraft(text);
    this.refresh();
  }

  /** Nothing if the question is no longer open: another tab may have answered the one that this tab still shows. */
  submit(text: string): Feedback | undefined {
    if (this.isOver || this.log.progress.question !== this.progress.question) return undefined;
    const feedback = this.feedbackFor({ question: this.question, text });
    if (feedback.verdict === "unreadable") this.log.keepDraft(text);
    else this.log.answer(text, this.outcomeOf(feedback.verdict === "right"));
    this.refresh();
    return feedback;
  }

  openHelp(help: Help): void {
    this.log.openHelp(help);
    this.refresh();
  }

  feedbackFor({ question, text }: GivenAnswer): Feedback {
    if (this.graded?.question === question && this.graded.text === text) return this.graded.feedback;
    const { tell, ...grade } = this.variant.grade(question, text, this.isTest);
    this.graded = { question, text, feedback: { ...grade, ...tell() } };
    return this.graded.feedback;
  }

  private get lastAnswer(): GivenAnswer | undefined {
    const last = this.progress.answers.at(-1);
    return last && { question: this.first + last.question, text: last.text };
  }

  private get checkedText(): string {
    return this.hasTried ? (this.lastAnswer?.text ?? "") : "";
  }

  private outcomeOf(isRight: boolean): AnswerOutcome {
    if (isRight) return this.progress.question < this.count - 1 ? "advanced" : "solved";
    return this.variant.allowsTrials && !this.isTest ? "trial" : "mistake";
  }
}
