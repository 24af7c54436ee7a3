import type { CsvCell } from "../../../../base/csv";
import { titleOf } from "../../homework/tasks";
import { beliefsOf, type Cell, type Gradebook, markName, notesOn, type Row } from "./gradebook";

/** A row with a program that is not checked has no totals, so that nobody copies a wrong one into the register. */
export function csvRows({ homework: { items, isTest, isPersonal }, rows, mostPoints }: Gradebook): CsvCell[][] {
  const head = items.flatMap(({ task, points }, index) => {
    const variant = task.source === "practice" && !isPersonal ? `, вариант ${task.variant}` : "";
    const own = task.source === "practice" && isPersonal ? ["Вариант"] : [];
    return [`${index + 1}. ${titleOf(task)}${variant}`, ...own, "Ошибок", `Баллы из ${points}`];
  });
  const cellOf = (cell: Cell, index: number): CsvCell[] => {
    const task = cell.attempts[cell.mark.counted - 1]?.task;
    const own = isPersonal && items[index]?.task.source === "practice";
    const variant = own ? [task?.source === "practice" ? task.variant : undefined] : [];
    const numbers = cell.isPending ? [undefined, undefined] : [cell.mark.mistakes, cell.mark.points];
    return [markName(cell, isTest), ...variant, ...numbers];
  };
  const line = (row: Row): CsvCell[] => [
    row.name,
    ...[row.points, row.solved, row.clean].map((total) => (row.isPending ? undefined : total)),
    items.length,
    ...row.cells.flatMap(cellOf),
    beliefsOf([row])
      .map(({ belief }) => belief)
      .join("; "),
    notesOn(row, isTest).join("; "),
  ];
  const totals = [`Баллы из ${mostPoints}`, "Решено", "Самостоятельно", "Всего задач"];
  return [["Ученик", ...totals, ...head, "Заблуждения", "Примечания"], ...rows.map(line)];
}
