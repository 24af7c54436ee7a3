// How a kind of task is worded. Each kind has its own types for what is given, asked, explained and found;
// `defineKind` checks that all of them are worded, and hides them from whatever shows a task.

import type { Pending, ReplyReading, TaskHandle, TaskRef, Verdict } from "astar-wasm";
import { explain } from "../engine/problems";
import { type About, enterKind, type WordedKind } from "./catalogue";
import type { Handles } from "./handles";
import type { Answering, Asked, Graded, Paper, Told, Variant } from "./variant";
import type { Words } from "./words";

export type { Answering, Asked, Paper, Told };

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
  /** The projector has less room, and shows a solution one step at a time. */
  isOnWall: boolean;
}

/** A task at one of its questions. */
export interface Context<Given, Ask = unknown, Finding = unknown, Step = unknown> extends Task<Given, Ask, Step> {
  index: number;
  ask: Ask;
  key: string;
  /** What the engine makes of a reply that is not given yet. */
  read(reply: string): ReplyReading | undefined;
  judge(reply: string): Grade<Finding>;
}

/** The engine's `Grade`. */
export interface Grade<Finding> {
  verdict?: Verdict;
  finding?: Finding;
  pending?: Pending;
  /** Why a number or a formula could not be read. */
  refusal?: string;
}

/** A question with a reply to it. */
export type Replied<Here> = Here & { reply: string; verdict: Verdict | undefined };

type Tag<Enum> = Enum extends { kind: infer Name extends string } ? Name : never;

/** One function, or for an enum a function for each variant. */
type Cases<Enum, In, Out> =
  | ([Tag<Enum>] extends [never]
      ? never
      : { [Name in Tag<Enum>]: (item: Extract<Enum, { kind: Name }>, context: In) => Out })
  | ((item: Enum, context: In) => Out);

interface Wording<Given, Ask, Step, Finding, Here = Context<Given, Ask, Finding, Step>> extends About {
  preface?(task: Task<Given>): string;
  statement(task: Task<Given>): Words;
  asks: Cases<Ask, Here, Asked>;
  /** One step of the engine's may be told as several. */
  steps: Cases<Step, Here, Told | Told[] | string>;
  findings: Cases<Finding, Replied<Here>, Told | string>;
  beliefs?: Partial<Record<Tag<Finding>, string>> | ((finding: Finding, context: Replied<Here>) => string | undefined);
  /** The task on paper, after its statement. `texts` are the questions as the screen has them. */
  paper(task: Task<Given, Ask, Step>, texts: Words[]): Paper;
}

export function defineKind<Given, Ask, Step, Finding>(wording: Wording<Given, Ask, Step, Finding>): WordedKind {
  const { source, id, title, blurb, lesson, section } = wording;
  const open = (task: TaskRef, handles: Handles, isOnWall = false): Variant => {
    const engine = handles.task(task);
    return worded(wording, engine, { ...fromJson<Task<Given, Ask, Step>>(engine.variant()), handles, isOnWall });
  };
  return enterKind({ source, id, title, blurb, lesson, section, open });
}

function worded<Given, Ask, Step, Finding>(
  wording: Wording<Given, Ask, Step, Finding>,
  engine: TaskHandle,
  task: Task<Given, Ask, Step>,
): Variant {
  const at = (index: number): Question<Ask, Step> => task.questions[index] as Question<Ask, Step>;
  const judge = (index: number, reply: string, isTest = false): Grade<Finding> => {
    try {
      return fromJson(engine.grade(index, reply, isTest));
    } catch (thrown) {
      return { refusal: explain(thrown) };
    }
  };
  const context = (index: number): Context<Given, Ask, Finding, Step> => ({
    ...task,
    index,
    ask: at(index).ask,
    key: at(index).key,
    read: (reply) => engine.read(index, reply),
    judge: (reply) => judge(index, reply),
  });
  const question = (index: number): Asked => choose(wording.asks, at(index).ask, context(index));
  // Spread, because a step that is `null` in JSON leaves a hole in the list.
  const solution = (index: number): Told[] =>
    [...at(index).solution].flatMap((step) => [choose(wording.steps, step, context(index))].flat().map(told));
  const grade = (index: number, reply: string, isTest?: boolean): Graded => {
    const { verdict, finding, pending, refusal } = judge(index, reply, isTest);
    if (finding === undefined) {
      const tell = (): Told => ({ text: refusal ?? (verdict && solution(index).at(-1)?.text) ?? "" });
      return { verdict: verdict ?? "unreadable", pending, tell };
    }
    const [{ beliefs }, replied] = [wording, { ...context(index), reply, verdict }];
    const belief = typeof beliefs === "function" ? beliefs(finding, replied) : beliefs?.[tagOf(finding)];
    const tell = (): Told => told(choose(wording.findings, finding, replied));
    return { verdict: verdict ?? "unreadable", pending, belief, tell };
  };
  const texts = (): Words[] => task.questions.map((_, index) => question(index).text);
  return {
    preface: wording.preface?.(task) ?? "",
    statement: wording.statement(task),
    keys: task.questions.map(({ key }) => key),
    allowsTrials: engine.allowsTrials,
    question,
    solution,
    read: (index, reply) => engine.read(index, reply),
    grade,
    paper: () => wording.paper(task, texts()),
  };
}

function tagOf<Enum>(item: Enum): Tag<Enum> {
  return (item as { kind: Tag<Enum> }).kind;
}

function choose<Enum, In, Out>(cases: Cases<Enum, In, Out>, item: Enum, context: In): Out {
  const word = typeof cases === "function" ? cases : cases[tagOf(item)];
  return (word as (item: Enum, context: In) => Out)(item, context);
}

function told(words: Told | string): Told {
  return typeof words === "string" ? { text: words } : words;
}

/** The engine's types have `undefined` where JSON has `null`. */
function fromJson<T>(json: string): T {
  return JSON.parse(json, (_, value) => value ?? undefined);
}
