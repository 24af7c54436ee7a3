// Grades what pupils replied, afresh and a little at a time. Nothing found here is stored.

import type { TaskAttempt } from "astar-wasm";
import { type Graded, type GradedReply, gradeReplies } from "../../../../task/grading";
import "../../homework/tasks";

export type { Graded, GradedReply };

const SLICE_MS = 30;

interface Job {
  attempt: TaskAttempt;
  isTest: boolean;
}

export class Grading {
  /** Why programs cannot be checked here, once one has been tried. */
  pythonTrouble = "";
  private readonly graded = new Map<string, Graded>();
  private readonly waiting = new Map<string, Job>();
  private isRunning = false;

  constructor(
    private readonly onProgress: () => void,
    private readonly signal: AbortSignal,
  ) {}

  /** Nothing until its turn has come. Equal attempts are graded once. */
  of(attempt: TaskAttempt, isTest: boolean): Graded | undefined {
    const key = JSON.stringify([attempt.task, attempt.replies, isTest]);
    if (!this.graded.has(key)) {
      this.waiting.set(key, { attempt, isTest });
      void this.run();
    }
    return this.graded.get(key);
  }

  retryPrograms(): void {
    this.pythonTrouble = "";
    void this.run();
  }

  /** Programs are slow, and go last. */
  private get next(): [string, Job] | undefined {
    const jobs = [...this.waiting];
    const quick = jobs.find(([, { attempt }]) => attempt.task.source !== "program");
    return quick ?? (this.pythonTrouble ? undefined : jobs[0]);
  }

  private async run(): Promise<void> {
    if (this.isRunning || !this.next) return;
    this.isRunning = true;
    await new Promise((resume) => setTimeout(resume));
    let sliceStart = performance.now();
    for (let next = this.next; next && !this.signal.aborted; next = this.next) {
      const [key, job] = next;
      const graded = await this.grade(job);
      if (graded) {
        this.graded.set(key, graded);
        this.waiting.delete(key);
      }
      if (performance.now() - sliceStart < SLICE_MS) continue;
      this.onProgress();
      await new Promise((resume) => setTimeout(resume));
      sliceStart = performance.now();
    }
    this.isRunning = false;
    this.onProgress();
  }

  private async grade({ attempt: { task, replies }, isTest }: Job): Promise<Graded | undefined> {
    try {
      return await gradeReplies(task, replies, isTest, this.signal);
    } catch (thrown) {
      this.pythonTrouble = thrown instanceof Error ? thrown.message : String(thrown);
      return undefined;
    }
  }
}
