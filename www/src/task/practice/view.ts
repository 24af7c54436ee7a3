import type { Note, PracticeTask, Topic } from "astar-wasm";
import type { Handles } from "./handles";

/** A note's numbers. The engine's `Topic` lists how many each has, and what they mean. */
export type Numbers = [number, number, number, number, number, ...number[]];

/** Where in a task a note is worded or drawn. */
export interface Context {
  task: PracticeTask;
  /** The statement's numbers and figure. */
  given: Numbers;
  figure: string;
  /** The question's topic and numbers. */
  ask: Topic;
  asked: Numbers;
  handles: Handles;
}

/** A question that is open for a reply. */
export interface Desk extends Context {
  isSolved: boolean;
  /** What is typed, painted or set, and not yet accepted. */
  draft: string;
  setDraft: (draft: string) => void;
  reply: (reply: string | number) => void;
}

export type Wording = (context: Context, ...numbers: number[]) => string;

/** How one kind of task is worded and drawn. */
export interface KindView {
  /** Its name in addresses and in the engine. */
  id: string;
  title: string;
  blurb: string;
  /** The section that teaches it. */
  section: [address: string, name: string];
  words: Partial<Record<Topic, Wording>>;
  /** The wrong belief that a topic reveals, as its holder would put it. */
  beliefs: Partial<Record<Topic, string>>;
  hint: (context: Context) => string;
  /** The figure of the open question. */
  board?: (desk: Desk) => unknown;
  /** What replies to it; a field for a number if this gives nothing. */
  controls?: (desk: Desk) => unknown;
  /**
   * Only where the student builds an example: the draft behind a graded figure. There trying is no mistake,
   * and she may go on after a success.
   */
  draftOf?: (context: Context, figure: string) => string;
  /** The figure of a refutation or of a step of the solution. */
  evidence: (context: Context, topic: Topic, numbers: Numbers, figure: string) => unknown;
  /** The task on paper, after its statement. `questions` has one context for each. */
  paper: (questions: [Context, ...Context[]]) => Paper;
}

/** A view that words every topic that begins with `Prefix`. */
export type ViewOf<Prefix extends string> = KindView & { words: Record<Extract<Topic, `${Prefix}${string}`>, Wording> };

export interface Paper {
  figure?: unknown;
  questions: string[];
  /** Each answer gets a whole line. */
  hasLongAnswers?: boolean;
  key: string[];
}

export function contextOf(task: PracticeTask, question: number, handles: Handles): Context {
  const { statement } = task;
  const ask = task.questions[question]?.ask ?? statement;
  const [given, asked] = [statement.numbers as Numbers, ask.numbers as Numbers];
  return { task, given, figure: statement.figure, ask: ask.topic, asked, handles };
}

export function wordsFor(
  view: KindView,
  context: Context,
  { topic, numbers }: Pick<Note, "topic" | "numbers">,
): string {
  return view.words[topic]?.(context, ...numbers) ?? "";
}

/** The question itself. */
export function askedIn(view: KindView, context: Context): string {
  return wordsFor(view, context, { topic: context.ask, numbers: context.asked });
}

/** The right reply to a question, where it is a number. */
export function keyOf({ task }: Context, question: number): number {
  return Number(task.questions[question]?.key);
}

export function chunks(numbers: readonly number[], size: number): Numbers[] {
  return Array.from(
    { length: numbers.length / size },
    (_, index) => numbers.slice(index * size, (index + 1) * size) as Numbers,
  );
}
