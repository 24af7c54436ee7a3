// The homework that has been opened in this browser, so that a pupil can find her way back to it.

import { type Homework, homeworkId, seedOf, type TaskRef, tasksFor } from "astar-wasm";
import * as v from "valibot";
import { StoredList } from "../../../base/store";
import { openPerson } from "../../../base/store/people";
import { type Progress, progressOf, type Scope } from "../../../task/progress";
import { homeworkTitle, logIdOf, questionCountOf } from "./tasks";

const SEED = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));

const BEGUN = v.object({
  code: v.string(),
  openedAt: v.number(),
  /** Of a personal homework, once its pupil has given her name. Several, if she spelt it otherwise on another device. */
  seeds: v.optional(v.array(SEED), []),
  /** She has taken it off her list. */
  isHidden: v.fallback(v.boolean(), false),
});

export type Begun = v.InferOutput<typeof BEGUN>;

/** By the homework's id. */
export const begunHomework = new StoredList<Begun | undefined>({
  name: "homework",
  version: 2,
  isMinor: true,
  schema: BEGUN,
  empty: undefined,
  upgrade: (data) => (v.is(v.looseObject({ seed: SEED }), data) ? { ...data, seeds: [data.seed] } : data),
  merge: (own, restored) => {
    if (!own || !restored) return own ?? restored;
    return { ...(restored.openedAt > own.openedAt ? restored : own), seeds: joinSeeds(own.seeds, restored.seeds) };
  },
});

function joinSeeds(one: readonly number[], other: readonly number[]): number[] {
  return [...new Set([...one, ...other])].sort((a, b) => a - b);
}

/** The variants that one seed gives, and what she has done in them. A report holds one part. */
export interface Part {
  seed: number;
  tasks: TaskRef[];
  progress: Progress[];
}

/** One pupil's tasks in one homework, and how far she has come. Progress is read afresh from the store. */
export class PupilHomework {
  readonly id: string;
  readonly scope: Scope;
  private readonly drawn = new Map<number, TaskRef[]>();

  constructor(
    readonly homework: Homework,
    readonly code: string,
  ) {
    this.id = homeworkId(homework);
    this.scope = { name: this.id, isTest: homework.isTest };
  }

  get title(): string {
    return homeworkTitle(this.homework);
  }

  /** Absent until the pupil of a personal homework has given her name. */
  get seed(): number | undefined {
    return this.seeds[0];
  }

  /** That of her present name comes first. */
  private get seeds(): number[] {
    if (!this.homework.isPersonal) return [0];
    const seeds = begunHomework.item(this.id).read()?.seeds ?? [];
    const named = seedOf(openPerson().name);
    return seeds.includes(named) ? [named, ...seeds.filter((seed) => seed !== named)] : seeds;
  }

  /** At least one. A further one only if she has worked on a variant that the first does not have. */
  get parts(): Part[] {
    const [first, ...others] = [this.seed ?? 0, ...this.seeds.slice(1)].map((seed): Part => {
      const tasks = this.tasksOf(seed);
      return { seed, tasks, progress: tasks.map((task) => progressOf(logIdOf(task), this.scope)) };
    }) as [Part, ...Part[]];
    const known = first.tasks.map(logIdOf);
    const adds = ({ tasks, progress }: Part): boolean =>
      tasks.some((task, index) => !known.includes(logIdOf(task)) && progress[index]?.standing !== "untouched");
    return [first, ...others.filter(adds)];
  }

  /** Of each task, the variant in which she has come furthest. */
  get tasks(): TaskRef[] {
    if (this.seeds.length < 2) return this.tasksOf(this.seed ?? 0);
    const { parts } = this;
    return this.tasksOf(this.seed ?? 0).map((task, index) => {
      const reach = ({ progress }: Part): number => reachOf(progress[index] as Progress, this.homework.isTest);
      return parts.reduce((best, part) => (reach(part) > reach(best) ? part : best)).tasks[index] ?? task;
    });
  }

  private tasksOf(seed: number): TaskRef[] {
    const tasks = this.drawn.get(seed) ?? tasksFor(this.homework, seed);
    this.drawn.set(seed, tasks);
    return tasks;
  }

  get progress(): Progress[] {
    return this.tasks.map((task) => progressOf(logIdOf(task), this.scope));
  }

  /** For each task, whether it is solved or, in a test, fully answered. */
  get finished(): boolean[] {
    const { tasks, progress } = this;
    return progress.map(({ solved, question }, index) =>
      this.homework.isTest ? question > 0 && question >= questionCountOf(tasks[index] as TaskRef) : solved,
    );
  }

  /** «Решено 2 из 5». A test does not tell what is right. */
  get summary(): string {
    const { finished } = this;
    return `${this.homework.isTest ? "Выполнено" : "Решено"} ${finished.filter(Boolean).length} из ${finished.length}`;
  }

  note({ seed, isHidden = false }: { seed?: number; isHidden?: boolean }): void {
    const opened = { code: this.code, openedAt: Date.now(), isHidden };
    const seeds = seed === undefined ? [] : [seed];
    begunHomework.item(this.id).update((begun) => ({ ...opened, seeds: joinSeeds(begun?.seeds ?? [], seeds) }));
  }
}

/** In a test it must not depend on what is right. */
function reachOf({ solved, question, standing }: Progress, isTest: boolean): number {
  return solved && !isTest ? Number.POSITIVE_INFINITY : question + Number(standing !== "untouched");
}
