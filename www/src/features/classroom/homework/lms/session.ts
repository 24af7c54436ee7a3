// One homework, launched by an LMS. It lasts as long as the page, and tells the LMS of every change.

import { type Help, markRow, seedOf, type TaskRef, type Verdict } from "astar-wasm";
import { newId, STORE_CHANGE } from "../../../../base/store";
import { LONGEST_NAME, openOutsidePerson } from "../../../../base/store/people";
import { logIdOf } from "../../../../task/catalogue";
import { type Graded, gradeReplies } from "../../../../task/grading";
import { type Progress, TaskLog } from "../../../../task/progress";
import type { PupilHomework } from "../begun";
import { forMarking } from "../tasks";
import { Lms } from "./api";
import { type Earned, readSuspended, writeSuspended } from "./suspended";

/** Sent to `window` when the LMS has taken a report, or refused it. */
export const LMS_CHANGE = "lms-change";

const HELPS: readonly Help[] = ["none", "hint", "solution"];
const NOTHING: Earned = { points: 0, isFinished: false, help: "none" };

let launched: { id: string; session: LmsSession | undefined } | undefined;

/** Nothing if there is no LMS in reach. It connects once, and then opens the pupil whom the LMS names. */
export function launch(work: PupilHomework): LmsSession | undefined {
  if (!launched) {
    const lms = Lms.connect();
    launched = { id: work.id, session: lms && new LmsSession(work, lms) };
  }
  return launched.id === work.id ? launched.session : undefined;
}

export function isLaunched({ id }: PupilHomework): boolean {
  return launched?.id === id;
}

export class LmsSession {
  /** Absent until the first commit has ended. */
  isStored: boolean | undefined;
  percent = 0;
  /** A test's program has been handed in, and could not be run to a verdict. */
  hasUnchecked = false;
  /** In a preview or a review the LMS need not record anything. */
  readonly isForCredit: boolean;
  readonly name: string;
  /** By task. It only grows, whatever the logs have lost on their way here. */
  earned: Earned[];
  private readonly seed: number;
  private readonly floor: number;
  /** Each task's best verdict on this page short of right. A log does not tell «почти» from a miss, or from no check. */
  private readonly verdicts = new Map<string, Verdict>();
  private reported = "";
  private queue = Promise.resolve();

  constructor(
    private readonly work: PupilHomework,
    private readonly lms: Lms,
  ) {
    this.name = lms
      .get("cmi.core.student_name")
      .replace(/[\s,]+/g, " ")
      .trim()
      .slice(0, LONGEST_NAME);
    this.isForCredit = lms.get("cmi.core.credit") !== "no-credit";
    openOutsidePerson(`${location.host} ${lms.get("cmi.core.student_id") || this.name || newId()}`, this.name);
    const read = readSuspended(lms.get("cmi.suspend_data"));
    // The teacher may have put another package in this one's place.
    const suspended = read?.homework === work.id ? read : undefined;
    this.floor = suspended?.floor ?? (read ? 0 : Math.min(Number(lms.get("cmi.core.score.raw")) || 0, 100));
    this.seed = suspended?.seed ?? work.seed ?? seedOf(this.name);
    work.note({ seed: this.seed });
    this.earned = work.tasks.map((_, index) => suspended?.earned[index] ?? NOTHING);
    for (const [index, log] of this.logs.entries()) {
      const entries = suspended?.logs[index] ?? [];
      if (entries.length > 0) log.join(entries);
    }
    window.addEventListener(STORE_CHANGE, () => this.report());
    window.addEventListener("task-answer", (event) => this.noteVerdict((event as CustomEvent).detail));
    window.addEventListener("online", () => this.retry());
    window.addEventListener("pagehide", () => lms.finish());
    this.report();
  }

  /** For each task, whether it is finished here or on another device. */
  get finished(): boolean[] {
    return this.work.finished.map((isFinished, index) => isFinished || this.earned[index]?.isFinished === true);
  }

  retry(): void {
    if (this.isStored !== false) return;
    this.reported = "";
    this.report();
  }

  private get logs(): TaskLog[] {
    return this.work.tasks.map((task) => new TaskLog(logIdOf(task), this.work.scope));
  }

  private noteVerdict({ id, verdict }: { id: string; verdict: Verdict }): void {
    if (this.verdicts.get(id) !== "partly") this.verdicts.set(id, verdict);
    this.report();
  }

  private report(): void {
    const send = (): Promise<void> => this.send();
    this.queue = this.queue.then(send, send);
  }

  private async send(): Promise<void> {
    const { homework, tasks, progress, finished, id } = this.work;
    const logs = this.logs.map(({ entries }) => entries);
    const state = JSON.stringify([logs.map(({ length }) => length), [...this.verdicts]]);
    if (state === this.reported) return;
    [this.reported, this.hasUnchecked] = [state, false];
    this.earned = await Promise.all(
      tasks.map((task, index) => this.earnedBy(task, index, progress[index] as Progress, finished[index] === true)),
    );
    const sum = (numbers: readonly { points: number }[]): number =>
      numbers.reduce((total, { points }) => total + points, 0);
    const isComplete = this.earned.every(({ isFinished }) => isFinished);
    const share = sum(homework.items) > 0 ? sum(this.earned) / sum(homework.items) : Number(isComplete);
    this.percent = Math.min(100, Math.max(this.floor, Math.round(share * 10_000) / 100));
    const suspended = writeSuspended({ homework: id, seed: this.seed, floor: this.floor, earned: this.earned }, logs);
    this.isStored = this.lms.report({ percent: this.percent, isComplete, suspended });
    window.dispatchEvent(new Event(LMS_CHANGE));
  }

  /** By the rules of the teacher's table. What is finished stays as it was. */
  private async earnedBy(task: TaskRef, index: number, progress: Progress, isFinished: boolean): Promise<Earned> {
    const { items, isTest } = this.work.homework;
    const before = this.earned[index] ?? NOTHING;
    if (before.isFinished) return before;
    const help = HELPS[Math.max(HELPS.indexOf(before.help), HELPS.indexOf(progress.help))] ?? "none";
    const graded = await this.graded(task, progress);
    if (graded === "unchecked") {
      this.hasUnchecked = true;
      return before;
    }
    const attempts = [forMarking(help, graded)];
    const { points } = markRow([{ points: items[index]?.points ?? 0, attempts }], isTest);
    return { points: help === "solution" ? points : Math.max(points, before.points), isFinished, help };
  }

  /** A program is run again only in a test, and only if this page has not heard its verdict. */
  private async graded(
    task: TaskRef,
    { answers, solved }: Progress,
  ): Promise<Omit<Graded, "unread"> | "unchecked" | undefined> {
    if (answers.length === 0) return undefined;
    const replies = answers.map(({ text }) => text);
    const { isTest } = this.work.homework;
    if (task.source !== "program") return gradeReplies(task, replies, isTest);
    const heard = this.verdicts.get(logIdOf(task));
    if (isTest && !solved && !heard) return gradeReplies(task, replies, isTest).catch(() => "unchecked" as const);
    const verdict = solved ? "right" : heard === "partly" ? heard : "wrong";
    return { questions: 1, allowsTrials: true, replies: [{ question: 0, text: "", verdict }] };
  }
}
