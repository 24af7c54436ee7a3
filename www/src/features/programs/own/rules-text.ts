// Her conventions in words.

import type { Conventions, Diagonals, ParameterRole, ParameterUse, ResultForm } from "astar-wasm";
import { listed, number } from "../../../base/russian";

export const ROLE_NAMES: Record<ParameterRole, string> = {
  map: "карта",
  walls: "список стен",
  start: "старт",
  goal: "цель",
  startFirst: "первая координата старта",
  startSecond: "вторая координата старта",
  goalFirst: "первая координата цели",
  goalSecond: "вторая координата цели",
  rows: "число строк",
  cols: "число столбцов",
  side: "сторона квадратной карты",
  hers: "как в твоём коде",
};

/** By how many of the two cells beside a diagonal step must be open. */
export const CORNER_RULES = [
  "можно пройти и между двух стен",
  "угол срезать можно, между двух стен нельзя",
  "углы стен не срезаются",
];

export function functionName({ function: name, method }: Conventions): string {
  return method ? `${name}.${method}` : name;
}

export function diagonalCostText(cost: number): string {
  return cost === Math.SQRT2 ? "√2" : number(cost);
}

/** A heading and a sentence for each aspect. */
export function rulesText(rules: Conventions): [aspect: string, text: string][] {
  const globals = rules.globals.filter(({ role }) => role !== "hers");
  return [
    ["Функция", functionName(rules)],
    ["Аргументы", usesText(rules.parameters) || "нет"],
    ...(globals.length > 0 ? [["Глобальные переменные", usesText(globals)] as [string, string]] : []),
    ["Клетка", cellText(rules)],
    ["Карта", mapText(rules)],
    ["Ходы", movesText(rules.diagonals)],
    ["Результат", resultText(rules.result)],
  ];
}

function usesText(uses: ParameterUse[]): string {
  const meaning = ({ role, text }: ParameterUse): string =>
    role === "hers" ? (text ?? "по умолчанию") : ROLE_NAMES[role];
  return uses.map((use) => `${use.name} — ${meaning(use)}`).join("; ");
}

function cellText({ isXy, cellClass }: Conventions): string {
  const order = isXy ? "(x, y): сначала столбец, потом строка" : "(строка, столбец), как бы они ни назывались";
  if (!cellClass) return order;
  return `${order}; ${cellClass === "list" ? "списком" : `объектом ${cellClass}`}`;
}

function mapText({ parameters, globals, open, wall, marks, rows, hasBorder }: Conventions): string {
  const has = (...roles: ParameterRole[]): boolean =>
    [...parameters, ...globals].some(({ role }) => roles.includes(role));
  const form = { lists: "", strings: "строки текста", array: "массив NumPy" }[rows];
  const ground = [
    form,
    open === undefined ? "число в клетке — цена входа в неё" : `${open} — проход`,
    wall === undefined ? "стен нет" : `${wall} — стена`,
    hasBorder && "по краю всегда стена",
  ];
  const corners = [
    !has("start", "startFirst") && "старт в левом верхнем углу",
    !has("goal", "goalFirst") && "цель в правом нижнем углу",
  ];
  const ends = marks ? [`${marks[0]} — старт`, `${marks[1]} — цель`] : corners;
  return [...(has("map") ? ground : ["задана списком стен"]), ...ends].filter(Boolean).join("; ");
}

function movesText(diagonals?: Diagonals): string {
  if (!diagonals) return "в четыре стороны";
  return `в восемь сторон; диагональ стоит ${diagonalCostText(diagonals.cost)}; ${CORNER_RULES[diagonals.sides]}`;
}

function resultText({ kind, part, isPrinted, isReversed, hasStart, hasGoal }: ResultForm): string {
  const missing = [!hasStart && "старта", !hasGoal && "цели"].filter((end) => end !== false);
  const what = {
    path: `путь ${isReversed ? "от цели к старту" : "от старта к цели"}${missing.length > 0 ? `, без ${listed(missing)}` : ""}`,
    cost: hasStart ? "цена пути вместе со стартовой клеткой" : "цена пути",
    parents: "словарь родителей",
  }[kind];
  if (isPrinted) return `${what}; выводится через print`;
  return part === undefined ? what : `${what}; это элемент [${part}] ответа`;
}
