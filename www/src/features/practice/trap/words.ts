import type { TrapResult, TrapScore } from "astar-wasm";
import { CELLS_OBJECT, counted, number } from "../../../base/russian";

export function tellTrap(result: TrapResult): string {
  switch (result.kind) {
    case "empty":
      return "На пустом лугу поиску не в чем ошибиться. Нарисуй что-нибудь.";
    case "noPath":
      return "Теперь пути нет совсем, а это не обман. Оставь проход.";
    case "overMeadow":
      return `Поиск прошёл по лугу за ${number(result.cost)}, и дешевле здесь нельзя. Нужен путь получше, который он упустит.`;
    case "noCheaperWay":
      return `Поиск заплатил ${number(result.cost)}, но дешевле здесь и нельзя. Нужен путь получше, который он упустит.`;
    case "fooled": {
      const { paid, least, percent } = result.score;
      return `Попался! Поиск заплатил ${number(paid)} вместо ${number(least)}: переплата ${percent}%.`;
    }
  }
}

/** «+175% за 4 клетки». */
export function tellTrapScore({ percent, cells }: TrapScore): string {
  return `+${percent}% за\u00a0${counted(cells, CELLS_OBJECT)}`;
}
