import type { ReadNote } from "astar-wasm";
import { quoted } from "../../../common/russian";

/** Words a choice that a reader made. */
export function tellNote(note: ReadNote): string {
  switch (note.kind) {
    case "title":
      return `Первая строка, ${quoted(note.text)}, принята за заголовок.`;
    case "zerosAndOnes":
      return "В таблице только нули и единицы. Горой считается 0, а проходимой клеткой — 1.";
    case "oneColumn":
      return "В каждой строке одно число, и карта вышла в один столбец. Если каждая цифра — клетка, раздели их пробелами.";
    case "fraction":
      return `Число ${quoted(note.text)} прочитано как дробное. Если это тысячи, убери из него разделитель.`;
    case "movingAi":
      return "Карта Moving AI: включены восемь направлений и эвристика octile. Для неё можно открыть сценарий .scen.";
    case "water":
      return "Вода (W) считается непроходимой.";
    case "twins":
      return `${quoted(note.first)} и ${quoted(note.second)} — разные вершины: имена отличаются регистром, раскладкой или видом пробела.`;
  }
}
