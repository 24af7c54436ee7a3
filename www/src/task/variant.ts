// One task in words and figures, as whatever shows a task sees it. Nothing here depends on the task's kind.

import type { Help, Pending, ReplyReading, Verdict } from "astar-wasm";
import type { Words } from "./words";

export interface Variant {
  /** A teacher's own words. The projector gives them a screen of their own. */
  preface: string;
  statement: Words;
  /** A right reply to each question. Questions count from 0. */
  keys: string[];
  allowsTrials: boolean;
  question(index: number): Asked;
  solution(index: number): Told[];
  read(index: number, reply: string): ReplyReading | undefined;
  grade(index: number, reply: string, isTest?: boolean): Graded;
  paper(): Paper;
}

/** An answer to one question of a task, as the task spells it. */
export interface GivenAnswer {
  question: number;
  text: string;
}

export interface Told {
  text: Words;
  figure?: unknown;
  /** The number of the part of a reply that the text is about, for the controls to mark. */
  wrongPart?: number;
}

export interface Graded {
  /** `unreadable` for every reply that is no attempt. */
  verdict: Verdict | "unreadable";
  pending?: Pending;
  /** The wrong belief that the reply reveals, as its holder would put it. */
  belief?: string;
  tell(): Told;
}

export interface Asked {
  text: Words;
  /** Small print under the question. */
  rules?: Words;
  hint: Words;
  /** The figure, above the question. */
  board?(answering: Answering): unknown;
  /** Buttons that reply with their index. Without these or `controls` the reply is typed in a `field`. */
  options?: readonly string[];
  controls?(answering: Answering): unknown;
  field?: { label: string; placeholder: string };
  /** Words a reading of her reply. With it, the reading is shown while she types. */
  readingOf?(spelling: string): Words;
  /** A reply that was given by pointing at the figure, in words. */
  nameOf?(index: number): string | undefined;
}

/** What a question's figure and controls work with. */
export interface Answering {
  isSolved: boolean;
  /** What is typed, painted or set. It may be any text at all. */
  draft: string;
  /** Of the feedback that is showing. */
  verdict?: Graded["verdict"];
  wrongPart?: number;
  help: Help;
  edit(draft: string): void;
  reply(reply: string | number): void;
}

export interface Paper {
  figure?: unknown;
  questions: Words[];
  /** By question: what is filled in, where that is not a line. */
  blanks?: unknown[];
  /** Each answer gets a whole line. */
  hasLongAnswers?: boolean;
  /** By question. Phrases, which are run together; or with `keyFigures`, sentences, each with its own paragraph. */
  key: string[];
  keyFigures?: unknown[];
}
