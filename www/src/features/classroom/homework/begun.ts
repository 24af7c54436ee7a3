// The homework that has been opened in this browser, so that a pupil can find her way back to it.

import { type Homework, type HomeworkTask, homeworkId, tasksFor } from "astar-wasm";
import { isRecord } from "../../../base/json";
import { StoredList } from "../../../base/store";
import { type Progress, progressOf, type Scope } from "../../../task/progress";
import { homeworkTitle, logIdOf, questionCountOf } from "./tasks";

export interface Begun {
  code: string;
  openedAt: number;
  /** Of a personal homework, once its pupil has given her name. */
  seed?: number;
  /** She has taken it off her list. */
  isHidden?: boolean;
}

/** By the homework's id. */
export const begunHomework = new StoredList<Begun | undefined>({
  name: "homework",
  version: 1,
  revive: (data, _, lose) => {
    const { code, openedAt, seed, isHidden } = isRecord(data) ? data : {};
    if (typeof code === "string" && typeof openedAt === "number")
      return { code, openedAt, seed: typeof seed === "number" ? seed >>> 0 : undefined, isHidden: isHidden === true };
    if (data !== undefined) lose();
    return undefined;
  },
  merge: (own, restored) => (own?.seed === undefined ? (restored ?? own) : own),
});

/** One pupil's tasks in one homework, and how far she has come. Progress is read afresh from the store. */
export class PupilHomework {
  readonly id: string;
  readonly scope: Scope;
  private drawn?: { seed: number; tasks: HomeworkTask[] };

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
    return this.homework.isPersonal ? begunHomework.item(this.id).read()?.seed : 0;
  }

  get tasks(): HomeworkTask[] {
    const seed = this.seed ?? 0;
    if (this.drawn?.seed !== seed) this.drawn = { seed, tasks: tasksFor(this.homework, seed) };
    return this.drawn.tasks;
  }

  get progress(): Progress[] {
    return this.tasks.map((task) => progressOf(logIdOf(task), this.scope));
  }

  /** For each task, whether it is solved or, in a test, fully answered. */
  get finished(): boolean[] {
    const { tasks, progress } = this;
    return progress.map(({ solved, question }, index) =>
      this.homework.isTest ? question > 0 && question >= questionCountOf(tasks[index] as HomeworkTask) : solved,
    );
  }

  /** «Решено 2 из 5». A test does not tell what is right. */
  get summary(): string {
    const { finished } = this;
    return `${this.homework.isTest ? "Выполнено" : "Решено"} ${finished.filter(Boolean).length} из ${finished.length}`;
  }

  note(changes: Partial<Begun>): void {
    const opened = { code: this.code, openedAt: Date.now(), isHidden: false };
    begunHomework.item(this.id).update((begun) => ({ ...begun, ...opened, ...changes }));
  }
}
