// What a kind of practice gives the page. Each kind has its own types for what is given, asked, explained and found;
// `defineKind` checks that all of them are worded, and hides them from whatever shows a task.

import type { Verdict } from "astar-wasm";
import type { Handles } from "./handles";

export interface Told {
  text: string;
  figure?: unknown;
  /** The number of the part of a reply that the text is about, for the controls to mark. */
  wrongPart?: number;
}

/** What a question's figure and controls work with. */
export interface Answering {
  isSolved: boolean;
  /** What is typed, painted or set. It may be any text at all. */
  draft: string;
  /** From the feedback that is showing. */
  wrongPart: number | undefined;
  edit(draft: string): void;
  reply(reply: string | number): void;
}

export interface Asked {
  text: string;
  hint: string;
  /** The figure, above the question. */
  board?(answering: Answering): unknown;
  /** Buttons that reply with their index. Without these or `controls` the reply is a typed number. */
  options?: readonly string[];
  controls?(answering: Answering): unknown;
  /** A reply that was given by pointing at the figure, in words. */
  nameOf?(index: number): string | undefined;
}

export interface Paper {
  figure?: unknown;
  questions: string[];
  /** Each answer gets a whole line. */
  hasLongAnswers?: boolean;
  key: string[];
}

export interface Graded {
  verdict: Verdict | "unreadable";
  /** The wrong belief that the reply reveals, as its holder would put it. */
  belief: string | undefined;
  tell(): Told;
}

/** One task, in words and figures. Questions count from 0. */
export interface Variant {
  statement: string;
  /** A right reply to each question. */
  keys: string[];
  allowsTrials: boolean;
  question(index: number): Asked;
  solution(index: number): Told[];
  /** Throws the engine's refusal of a number or a map that cannot be read. */
  grade(index: number, reply: string): Graded;
  paper(): Paper;
}

interface About {
  /** Its name in addresses and in the engine. */
  id: string;
  title: string;
  blurb: string;
  /** The section that teaches it. */
  section: [address: string, name: string];
}

export interface Kind extends About {
  /** The variant lasts as long as the handles. */
  open(variant: number, handles: Handles): Variant;
}

interface Tagged {
  kind: string;
}

/** The engine's `Question`. */
export interface Question<Ask, Step> {
  ask: Ask;
  key: string;
  solution: Step[];
}

/** The engine's `Variant`, and what its figures are drawn with. */
export interface Task<Given, Ask = unknown, Step = unknown> {
  level: number;
  given: Given;
  questions: Question<Ask, Step>[];
  handles: Handles;
}

/** A task at one of its questions. */
export interface Context<Given, Ask = unknown> extends Task<Given> {
  ask: Ask;
  /** Whether the engine can read this reply to it. */
  canRead(reply: string): boolean;
}

/** A function for each variant of an enum, or one for all. */
type Cases<Enum extends Tagged, In, Out> =
  | { [Name in Enum["kind"]]: (item: Extract<Enum, { kind: Name }>, context: In) => Out }
  | ((item: Enum, context: In) => Out);

interface Wording<Given, Ask extends Tagged, Step extends Tagged, Finding extends Tagged> extends About {
  statement(task: Task<Given>): string;
  asks: Cases<Ask, Context<Given, Ask>, Asked>;
  steps: Cases<Step, Context<Given, Ask>, Told | string>;
  findings: Cases<Finding, Context<Given, Ask>, Told | string>;
  beliefs:
    | Partial<Record<Finding["kind"], string>>
    | ((finding: Finding, context: Context<Given, Ask>) => string | undefined);
  /** The task on paper, after its statement. `texts` are the questions as the screen has them. */
  paper(task: Task<Given, Ask, Step>, texts: string[]): Paper;
}

export function defineKind<Given, Ask extends Tagged, Step extends Tagged, Finding extends Tagged>(
  wording: Wording<Given, Ask, Step, Finding>,
): Kind {
  const { id, title, blurb, section, beliefs } = wording;
  const open = (number: number, handles: Handles): Variant => {
    const engine = handles.practice(id, number);
    const task = { ...fromJson<Omit<Task<Given, Ask, Step>, "handles">>(engine.task()), handles };
    const at = (index: number): Question<Ask, Step> => task.questions[index] as Question<Ask, Step>;
    const context = (index: number): Context<Given, Ask> => ({
      ...task,
      ask: at(index).ask,
      canRead: (reply) => engine.canRead(index, reply),
    });
    const question = (index: number): Asked => choose(wording.asks, at(index).ask, context(index));
    const solution = (index: number): Told[] =>
      at(index).solution.map((step) => told(choose(wording.steps, step, context(index))));
    const grade = (index: number, reply: string): Graded => {
      const { verdict, finding } = fromJson<{ verdict?: Verdict; finding?: Finding }>(engine.grade(index, reply));
      if (!finding)
        return { verdict: "right", belief: undefined, tell: () => ({ text: solution(index).at(-1)?.text ?? "" }) };
      return {
        verdict: verdict ?? "unreadable",
        belief:
          typeof beliefs === "function" ? beliefs(finding, context(index)) : beliefs[finding.kind as Finding["kind"]],
        tell: () => told(choose(wording.findings, finding, context(index))),
      };
    };
    return {
      statement: wording.statement(task),
      keys: task.questions.map(({ key }) => key),
      allowsTrials: engine.allowsTrials,
      question,
      solution,
      grade,
      paper: () =>
        wording.paper(
          task,
          task.questions.map((_, index) => question(index).text),
        ),
    };
  };
  return { id, title, blurb, section, open };
}

function choose<Enum extends Tagged, In, Out>(cases: Cases<Enum, In, Out>, item: Enum, context: In): Out {
  const word = typeof cases === "function" ? cases : cases[item.kind as Enum["kind"]];
  return (word as (item: Enum, context: In) => Out)(item, context);
}

function told(words: Told | string): Told {
  return typeof words === "string" ? { text: words } : words;
}

/** The engine's types have `undefined` where JSON has `null`. */
function fromJson<T>(json: string): T {
  return JSON.parse(json, (_, value) => value ?? undefined);
}
