import type { GameState, PricedCell } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { number } from "../../../base/russian";
import { term } from "../../../pictures/trace/terms";

/** The last move of task 0.1. */
export function tellMove(state: Exclude<GameState, { kind: "going" }>): unknown {
  if (state.kind === "won") {
    return `Флаг вышел из кучи с ценой ${number(state.cost)}. Ни одна ждущая клетка не дешевле, значит, и пути дешевле нет.`;
  }
  if (state.kind === "mountain") return "Это гора: в неё не войти, и в кучу она не попадает.";
  if (state.kind === "notReached") return "Эта клетка ещё не найдена: рядом с ней нет раскрытых. Выбирай среди жёлтых.";
  const sum = ({ g, entry }: PricedCell): TemplateResult =>
    term("g", `${number(g - entry)} + ${number(entry)} = ${number(g)}`);
  const reasons = {
    goalTooEarly: "Флаг найден, но ждёт своей очереди, как любая клетка.",
    cheapGround: "Важна цена всего пути от старта, а не одной клетки.",
    nearerTheGoal: "Эта клетка ближе к флагу, но Дейкстра на флаг не смотрит.",
    dearer: "В куче есть клетка дешевле.",
  };
  return html`${reasons[state.kind]} У твоей клетки ${sum(state.chosen)}, а у клетки с галочкой ${sum(state.cheapest)}.`;
}
