import type { WatchFrame, WatchRead } from "astar-wasm";
import { listed, number } from "../../../base/russian";
import { explainFailure, type Failure } from "../../../python";
import type { WatchedRun } from "./replay";

const MOST_NAMED = 3;

/** One step of her program in a sentence or two. */
export function tellStep(run: WatchedRun, frame: WatchFrame, failure: Failure | undefined): string {
  if (frame.line === undefined) return tellEnd(run, failure);
  const variables = frame.scopes.flatMap((scope) => scope.variables);
  const changed = [...new Set(variables.filter(({ isChanged }) => isChanged).map(({ name }) => name))];
  return [
    `Сейчас выполнится строка ${frame.line}.`,
    tellReads(run, frame.reads),
    changed.length > 0 ? `Только что изменилось: ${some(changed)}.` : "",
  ]
    .filter(Boolean)
    .join(" ");
}

function tellEnd({ summary, replay }: WatchedRun, failure: Failure | undefined): string {
  const cut = summary.isCut ? `Записаны только первые шаги: ${number(summary.lastStep)}. ` : "";
  if (!failure && replay.demo && summary.result === "None") return `${cut}Поиск закончен.`;
  return cut + (failure ? explainFailure(failure) : `Программа вернула ${summary.result}`);
}

function tellReads(run: WatchedRun, reads: WatchRead[]): string {
  const odd = reads.find(({ row, col, cell }) => cell === undefined || row < 0 || col < 0);
  if (odd) {
    const indices = `[${number(odd.row)}][${number(odd.col)}]`;
    return odd.cell === undefined
      ? `Читается ${indices}, а такой клетки на карте нет.`
      : `Читается ${indices}: отрицательный индекс Python считает с конца, и это клетка ${run.nameOf(odd.cell)}.`;
  }
  const cells = [...new Set(reads.map(({ cell = 0 }) => run.nameOf(cell)))];
  if (cells.length === 0) return "";
  return `${cells.length === 1 ? "Читается клетка" : "Читаются клетки"} ${some(cells)}.`;
}

function some(names: string[]): string {
  return listed(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), "другие"] : names);
}
