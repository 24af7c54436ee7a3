// Unpacks and grades one homework's reports, a little at a time.

import { type Homework, type HomeworkReport, historiesOf, type Pupil } from "astar-wasm";
import { explain } from "../../../../engine/problems";
import { readReport } from "../../homework/report";
import { slices } from "../slices";
import type { Assignment } from "./assignments";
import { Grades } from "./grades";
import type { KeptReport } from "./inbox";
import { type History, type Work, workOf } from "./work";

/** The table is drawn again at most this often. */
const REDRAW_MS = 150;

const keyOf = ({ reports }: Pupil): string => reports.join();

export class Grading {
  /** Absent if none of its reports can be read any more. */
  readonly homework: Homework | undefined;
  /** Why a stored report cannot be read, by its id. */
  readonly unreadable = new Map<string, string>();
  /** Why the programs that are left have not been checked. */
  trouble = "";
  isRunning = false;
  private readonly works = new Map<string, Work>();
  private readonly grades: Grades;
  private readonly loaded: Promise<void>;
  private readonly stopped = new AbortController();
  private queue: readonly Pupil[] = [];
  private drawnAt = 0;

  constructor(
    private assignment: Assignment,
    private readonly onProgress: () => void,
  ) {
    for (const kept of assignment.reports.values()) this.homework ??= this.read(kept)?.homework;
    this.grades = new Grades(assignment.id, this.homework?.isTest === true);
    this.loaded = this.grades.load();
  }

  free(): void {
    this.stopped.abort();
  }

  /** Nothing until her turn has come. */
  workOf(pupil: Pupil): Work | undefined {
    return this.works.get(keyOf(pupil));
  }

  /** Grades these rows in this order, the programs last, since they are slow. */
  want(assignment: Assignment, pupils: readonly Pupil[]): void {
    [this.assignment, this.queue] = [assignment, pupils];
    this.retry();
  }

  retry(): void {
    this.trouble = "";
    if (this.homework && !this.isRunning) void this.run(this.homework);
  }

  private async run(homework: Homework): Promise<void> {
    this.isRunning = true;
    try {
      await this.loaded;
      for (let done: unknown; done !== this.queue && !this.stopped.signal.aborted; ) {
        done = this.queue;
        await this.pass(this.queue, (pupil) => this.gradeAnswers(homework, pupil));
        if (done === this.queue) await this.pass(this.queue, (pupil) => this.gradePrograms(homework, pupil));
      }
    } finally {
      this.isRunning = false;
      this.onProgress();
    }
  }

  /** It gives way as soon as another order is wanted. */
  private async pass(queue: readonly Pupil[], grade: (pupil: Pupil) => Promise<void>): Promise<void> {
    for (const pupil of queue) {
      if (queue !== this.queue || this.stopped.signal.aborted) return;
      await grade(pupil);
      if (performance.now() - this.drawnAt < REDRAW_MS) continue;
      this.drawnAt = performance.now();
      this.onProgress();
    }
    this.onProgress();
    await this.grades.save();
  }

  private readonly breathe = slices();

  private async gradeAnswers(homework: Homework, pupil: Pupil): Promise<void> {
    if (this.workOf(pupil)) return;
    const reports: HomeworkReport[] = [];
    for (const id of pupil.reports) {
      const kept = this.assignment.reports.get(id);
      const report = kept && this.read(kept);
      if (report) reports.push(report);
      await this.breathe();
    }
    const histories: History[] = historiesOf(reports);
    for (const attempt of histories.flatMap(({ attempts }) => attempts)) {
      const isSlow = attempt.task.source === "program" && attempt.replies.length > 0;
      attempt.graded = isSlow ? this.grades.known(attempt) : await this.grades.grade(attempt, this.stopped.signal);
      await this.breathe();
    }
    this.works.set(keyOf(pupil), workOf(homework, histories));
  }

  private async gradePrograms(homework: Homework, pupil: Pupil): Promise<void> {
    const work = this.workOf(pupil);
    if (!work?.isPending) return;
    for (const attempt of work.cells.flatMap(({ attempts }) => attempts)) {
      attempt.graded ??= await this.grades.grade(attempt, this.stopped.signal).catch((thrown) => {
        this.trouble = thrown instanceof Error ? thrown.message : String(thrown);
        return undefined;
      });
    }
    if (this.stopped.signal.aborted) return;
    this.works.set(keyOf(pupil), workOf(homework, work.cells));
    await this.grades.save();
  }

  private read(kept: KeptReport): HomeworkReport | undefined {
    try {
      return readReport(kept);
    } catch (thrown) {
      this.unreadable.set(kept.id, explain(thrown));
      return undefined;
    }
  }
}
