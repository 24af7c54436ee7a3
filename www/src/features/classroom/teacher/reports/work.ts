// One pupil's work on one homework: her attempts with their grades, and the marks that the engine makes of them.

import { type Homework, markRow, type RowMarks, type TaskAttempt, type TaskMark } from "astar-wasm";
import type { Graded } from "../../../../task/grading";
import { STANDINGS } from "../../../../task/marks";
import { forMarking } from "../../homework/tasks";

/** `graded` is absent while it waits for its turn. */
export type Attempt = TaskAttempt & { graded?: Graded };

export interface History {
  attempts: Attempt[];
  draft?: string;
}

export interface Cell extends History {
  mark: TaskMark;
  isPending: boolean;
  /** What she wrote that was not graded: the page could not read it, or she did not submit it. */
  unread: string[];
}

export interface Work extends Omit<RowMarks, "marks"> {
  cells: Cell[];
  isPending: boolean;
  /** None of her reports could be unpacked. */
  isUnreadable: boolean;
}

export function workOf({ items, isTest }: Homework, histories: readonly History[]): Work {
  const tasks = items.map(({ points }, index) => ({
    points,
    attempts: (histories[index]?.attempts ?? []).map(({ help, graded }) => forMarking(help, graded)),
  }));
  const { marks, ...totals } = markRow(tasks, isTest);
  const cells = marks.map((mark, index): Cell => {
    const { attempts = [], draft } = histories[index] ?? {};
    const unread = [...attempts.flatMap(unreadIn), ...(draft === undefined ? [] : [draft])];
    return { mark, attempts, draft, unread, isPending: attempts.some(({ graded }) => !graded) };
  });
  const isPending = cells.some((cell) => cell.isPending);
  return { ...totals, cells, isPending, isUnreadable: histories.length === 0 };
}

function unreadIn({ replies, graded }: Attempt): string[] {
  return graded?.unread ? replies.filter((text) => !graded.replies.some((reply) => reply.text === text)) : [];
}

export const UNREAD = ["✎", "ответ есть, но не прочитан или не отправлен на проверку"] as const;

export const PARTLY = ["≈", "решено частично"] as const;

/** A cell's sign, the name of its state, and the standing whose colour it takes. */
export function lookOf({ mark, isPending, unread }: Cell, isTest: boolean): [sign: string, name: string, look: string] {
  const { standing, solved, mistakes } = mark;
  if (isPending) return ["⏳", "не проверено", "untouched"];
  if (standing === "untouched" && unread.length > 0) return [...UNREAD, "begun"];
  const unsolved = mark.points > 0 ? PARTLY : (["✗", "не решено"] as const);
  const [sign, name] = isTest && standing === "begun" ? unsolved : STANDINGS[standing];
  const count = mistakes > 0 ? ` ${mistakes}` : "";
  if (standing !== "seen") return [sign + count, name, standing];
  return [`${sign}${solved ? "✓" : ""}${count}`, `${name}, ${solved ? "затем решено" : "не решено"}`, standing];
}
