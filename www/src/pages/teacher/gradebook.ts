import { standingOf } from "astar-wasm";
import type { CsvCell } from "../../common/csv";
import { spell } from "../../task/homework/assignment";
import type { Report } from "../../task/homework/report";
import { STANDINGS, type Standing } from "../../task/marks";
import type { Kind } from "../../task/practice/kind";
import { kindAt } from "../../task/practice/kinds";
import { type PracticeReview, reviewPractice } from "../../task/practice/review";

export interface Mark {
  standing: Standing;
  isSolved: boolean;
  mistakes: number;
  beliefs: string[];
}

/** One homework, graded afresh from the replies in its reports. */
export interface Gradebook {
  tasks: { kind: Kind; variant: number }[];
  rows: { name: string; marks: Mark[]; solved: number; clean: number; beliefs: string[] }[];
}

export function gradebooks(reports: readonly Report[]): Gradebook[] {
  const spellings = [...new Set(reports.map(({ tasks }) => spell(tasks)))];
  return spellings.map((spelling) => gradebook(reports.filter(({ tasks }) => spell(tasks) === spelling)));
}

function gradebook(reports: Report[]): Gradebook {
  const tasks = (reports[0]?.tasks ?? []).map(({ kind, variant }) => ({ kind: kindAt(kind) as Kind, variant }));
  const columns = tasks.map(({ kind, variant }, index) => {
    return reports.map(({ work }) => {
      const { help = 0, replies = [] } = work[index] ?? {};
      return markOf(reviewPractice({ kind: kind.id, variant }, replies), help);
    });
  });
  const rows = reports.map(({ name }, row) => {
    const marks = columns.map((column) => column[row] as Mark);
    const solved = marks.filter(({ isSolved }) => isSolved).length;
    const clean = marks.filter(({ standing }) => standing === "clean").length;
    return { name, marks, solved, clean, beliefs: [...new Set(marks.flatMap(({ beliefs }) => beliefs))] };
  });
  return { tasks, rows: rows.sort((a, b) => a.name.localeCompare(b.name, "ru")) };
}

function markOf({ solved, mistakes, replies }: PracticeReview, help: number): Mark {
  return {
    standing: standingOf({
      solved,
      help: (["none", "hint", "solution"] as const)[help] ?? "none",
      mistakes,
      tried: replies.length > 0,
    }),
    isSolved: solved,
    mistakes: replies.filter(({ verdict }) => verdict !== "right").length,
    beliefs: replies.flatMap(({ belief }) => belief ?? []),
  };
}

/** Each wrong belief with the number of students who showed it, the commonest first. */
export function commonBeliefs({ rows }: Gradebook): [belief: string, students: number][] {
  const all = rows.flatMap(({ beliefs }) => beliefs);
  return [...new Set(all)]
    .map((belief): [string, number] => [belief, all.filter((other) => other === belief).length])
    .sort((a, b) => b[1] - a[1]);
}

export function csvRows({ tasks, rows }: Gradebook): CsvCell[][] {
  const head = tasks.flatMap(({ kind, variant }) => [`${kind.title}, вариант ${variant}`, "Ошибок"]);
  return [
    ["Ученик", "Решено", "Самостоятельно", "Всего задач", ...head, "Заблуждения"],
    ...rows.map(({ name, marks, solved, clean, beliefs }) => [
      name,
      solved,
      clean,
      tasks.length,
      ...marks.flatMap(({ standing, mistakes }) => [STANDINGS[standing][1], mistakes]),
      beliefs.join("; "),
    ]),
  ];
}
