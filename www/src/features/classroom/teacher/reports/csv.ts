import type { Homework } from "astar-wasm";
import type { CsvCell } from "../../../../base/csv";
import { titleOf } from "../../../../task/catalogue";
import { absenceOf, type Group, mostPoints, notesOn, OUTSIDERS, type Row } from "./groups";
import { beliefsOf } from "./summary";
import { type Cell, lookOf } from "./work";

/** A row with a program that is not checked has no totals, so that nobody copies a wrong one into the register. */
export function csvRows(homework: Homework, tables: readonly { group: Group; rows: Row[] }[]): CsvCell[][] {
  const { items, isTest, isPersonal } = homework;
  const hasOwnVariant = (index: number): boolean => isPersonal && items[index]?.task.source === "practice";
  const head = items.flatMap(({ task, points }, index) => {
    const variant = task.source === "practice" && !isPersonal ? `, вариант ${task.variant}` : "";
    const own = hasOwnVariant(index) ? ["Вариант"] : [];
    return [`${index + 1}. ${titleOf(task)}${variant}`, ...own, "Ошибок", `Баллы из ${points}`];
  });
  const cellOf = (cell: Cell, index: number): CsvCell[] => {
    const task = cell.attempts[cell.mark.counted - 1]?.task;
    const variant = hasOwnVariant(index) ? [task?.source === "practice" ? task.variant : undefined] : [];
    const numbers = cell.isPending ? [undefined, undefined] : [cell.mark.mistakes, cell.mark.points];
    return [lookOf(cell, isTest)[1], ...variant, ...numbers];
  };
  const line = (row: Row, { id, name }: Group): CsvCell[] => {
    const totals = row.work?.isPending ? undefined : row.work;
    return [
      row.name,
      totals?.points,
      totals?.solved,
      totals?.clean,
      items.length,
      ...(row.work?.cells.flatMap(cellOf) ?? head.map(() => undefined)),
      beliefsOf([row])
        .map(({ belief }) => belief)
        .join("; "),
      row.pupil ? notesOn(row, isTest).join("; ") : absenceOf(row),
      id === OUTSIDERS ? undefined : name,
      row.mark,
    ];
  };
  const totals = [`Баллы из ${mostPoints(homework)}`, "Решено", "Самостоятельно", "Всего задач"];
  return [
    ["Ученик", ...totals, ...head, "Заблуждения", "Примечания", "Класс", "Предлагаемая отметка"],
    ...tables.flatMap(({ group, rows }) => rows.map((row) => line(row, group))),
  ];
}
