// One homework's table: the engine's rows and marks, with the beliefs that the replies show.

import {
  type ClassWork,
  type HomeworkTask,
  markRow,
  type Pupil,
  type RowMarks,
  type TaskAttempt,
  type TaskMark,
} from "astar-wasm";
import { counted, listed, quoted } from "../../../../base/russian";
import { STANDINGS } from "../../../../task/marks";
import type { Graded, GradedReply, Grading } from "./grading";

export interface Cell {
  mark: TaskMark;
  /** `graded` is absent while an attempt waits for its turn. */
  attempts: (TaskAttempt & { graded?: Graded })[];
  isPending: boolean;
}

export interface Row extends Omit<RowMarks, "marks"> {
  pupil: Pupil;
  name: string;
  cells: Cell[];
  isPending: boolean;
}

export interface Gradebook extends ClassWork {
  rows: Row[];
  mostPoints: number;
}

/** A wrong belief, who showed it, and the first reply that did. */
export interface Belief {
  belief: string;
  rows: Row[];
  task: HomeworkTask;
  reply: GradedReply;
}

export function gradebookOf(work: ClassWork, grading: Grading): Gradebook {
  const rows = work.pupils.map((pupil) => rowOf(work, pupil, grading));
  const mostPoints = work.homework.items.reduce((sum, { points }) => sum + points, 0);
  return { ...work, mostPoints, rows: rows.sort((a, b) => a.name.localeCompare(b.name, "ru")) };
}

function rowOf({ homework: { items, isTest } }: ClassWork, pupil: Pupil, grading: Grading): Row {
  const byTask = pupil.attempts.map((attempts) =>
    attempts.map((attempt) => ({ ...attempt, graded: grading.of(attempt, isTest) })),
  );
  const tasks = byTask.map((attempts, index) => ({
    points: items[index]?.points ?? 0,
    attempts: attempts.map(({ help, graded }) => ({
      help,
      questions: graded?.questions ?? 1,
      allowsTrials: graded?.allowsTrials ?? false,
      verdicts: (graded?.replies ?? []).map(({ question, verdict }): [number, typeof verdict] => [question, verdict]),
    })),
  }));
  const { marks, ...totals } = markRow(tasks, isTest);
  const cells = marks.map((mark, index) => {
    const attempts = byTask[index] ?? [];
    return { mark, attempts, isPending: attempts.some(({ graded }) => !graded) };
  });
  return { ...totals, pupil, name: pupil.names[0] ?? "", cells, isPending: cells.some(({ isPending }) => isPending) };
}

/** The commonest first. */
export function beliefsOf(rows: readonly Row[]): Belief[] {
  const beliefs = new Map<string, Belief>();
  for (const row of rows) {
    for (const { task, graded } of row.cells.flatMap(({ attempts }) => attempts)) {
      for (const reply of graded?.replies ?? []) {
        if (!reply.belief) continue;
        const known = beliefs.get(reply.belief) ?? { belief: reply.belief, rows: [], task, reply };
        if (!known.rows.includes(row)) known.rows.push(row);
        beliefs.set(reply.belief, known);
      }
    }
  }
  return [...beliefs.values()].sort((a, b) => b.rows.length - a.rows.length);
}

export function markName({ mark: { standing, solved }, isPending }: Cell, isTest: boolean): string {
  if (isPending) return "не проверено";
  if (standing === "seen") return `${STANDINGS.seen[1]}, ${solved ? "затем решено" : "не решено"}`;
  return isTest && standing === "begun" ? "не решено" : STANDINGS[standing][1];
}

/** What the teacher should know about how a row was put together. */
export function notesOn({ pupil, cells }: Row, isTest: boolean): string[] {
  const { reports, names, hasSeveralDevices, sameDeviceAs, hasForeignVariants } = pupil;
  const spellings = names.length > 1 ? `, подписаны ${listed(names.map(quoted))}` : "";
  const devices = hasSeveralDevices ? ", с разных устройств или после «начать заново»" : "";
  const isRetaken = isTest && cells.some(({ mark, attempts }) => attempts.length > mark.counted);
  return [
    reports.length > 1 && `объединено ${counted(reports.length, ["отчёт", "отчёта", "отчётов"])}${spellings}${devices}`,
    isRetaken && "работа написана повторно, засчитана первая попытка",
    sameDeviceAs.length > 0 &&
      `с того же устройства и без «начать заново» пришёл отчёт ${listed(sameDeviceAs.map(quoted))}`,
    hasForeignVariants && "варианты получены под другим именем",
  ].filter((note) => note !== false);
}
