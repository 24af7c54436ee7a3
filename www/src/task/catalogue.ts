// Every kind of task that the page can show. A kind enters itself when its module is loaded.

import { logIdOf, TaskHandle, type TaskRef, taskKinds } from "astar-wasm";
import type { Handles } from "./handles";
import type { Scope } from "./progress";
import type { GivenAnswer, Graded, Variant } from "./variant";

export { logIdOf };

export interface About {
  source: TaskRef["source"];
  /** Its name in addresses and in the engine: `1.1`, `heap`, `astar`. */
  id: string;
  title: string;
  blurb: string;
  /** The lesson after which it can be solved. */
  lesson: number;
  /** The section that teaches it. */
  section?: [address: string, name: string];
}

/** A program's reply is judged by running it, and written in an editor. */
export interface Runner {
  version: number;
  /** `isTrial` on the projector and in a teacher's trial, where nothing is a person's work. */
  view(options: { scope?: Scope; review?: GivenAnswer; isTrial: boolean }): unknown;
  /** Rejects if the program could not be run. */
  check(source: string, signal?: AbortSignal): Promise<Pick<Graded, "verdict" | "belief">>;
}

export interface WordedKind extends About {
  /** The variant lasts as long as the handles. */
  open(task: TaskRef, handles: Handles, isOnWall?: boolean): Variant;
}

export type Kind = WordedKind | (About & { runner: Runner });

const SOURCES: readonly TaskRef["source"][] = ["lesson", "practice", "program"];
const entered: Kind[] = [];

export function enterKind<Entered extends Kind>(kind: Entered): Entered {
  entered.push(kind);
  return kind;
}

/** In the course's order. Own tasks are no part of it. */
export function kinds(source?: TaskRef["source"]): Kind[] {
  const places = taskKinds();
  return entered
    .filter((kind) => kind.source !== "own" && (!source || kind.source === source))
    .sort(
      (a, b) =>
        a.lesson - b.lesson ||
        SOURCES.indexOf(a.source) - SOURCES.indexOf(b.source) ||
        (a.source === "program" ? 0 : places.indexOf(a.id) - places.indexOf(b.id)),
    );
}

export function kindOf(task: TaskRef): Kind {
  const id = task.source === "program" ? task.program : nameOf(task);
  const kind = entered.find((kind) => kind.source === task.source && kind.id === id);
  if (!kind) throw new Error(`No kind of task is called ${id}.`);
  return kind;
}

export function taskOf({ source, id }: Pick<About, "source" | "id">, variant = 1): TaskRef {
  if (source === "program") return { source, program: id as Extract<TaskRef, { source: "program" }>["program"] };
  return source === "lesson" ? { source, id } : { source: "practice", kind: id, variant };
}

/** What the task's element has as its `data-task`. */
export function nameOf(task: TaskRef): string {
  if (task.source === "practice") return task.kind;
  return task.source === "own" ? "own" : logIdOf(task);
}

export function taskNamed(name: string, variant: number): TaskRef {
  if (name.startsWith("code/")) return taskOf({ source: "program", id: name.slice("code/".length) });
  return taskOf({ source: /^\d/.test(name) ? "lesson" : "practice", id: name }, variant);
}

export function titleOf(task: TaskRef): string {
  const { title } = kindOf(task);
  if (task.source === "own") return task.own.title.trim() || title;
  return task.source === "lesson" ? `Задача ${task.id}. ${title}` : title;
}

/** Nothing for a program. */
export function openTask(task: TaskRef, handles: Handles, isOnWall = false): Variant | undefined {
  const kind = kindOf(task);
  return "open" in kind ? kind.open(task, handles, isOnWall) : undefined;
}

export interface Shape {
  questions: number;
  /** The task is solved by trying, so that a wrong reply is no mistake. */
  allowsTrials: boolean;
}

const shapes = new Map<string, Shape>();

/** Remembered, since it takes making the task. */
export function shapeOf(task: TaskRef): Shape {
  const id = logIdOf(task);
  const known = shapes.get(id);
  if (known) return known;
  const handle = TaskHandle.open(task);
  const shape = { questions: handle.questionCount, allowsTrials: handle.allowsTrials };
  handle.free();
  shapes.set(id, shape);
  return shape;
}
