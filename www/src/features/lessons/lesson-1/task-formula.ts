// Task 1.1.

import type { Example, FormulaBelief, FormulaGrade, FormulaTask, Witness } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { counted, EXPANSIONS, number, STEPS } from "../../../base/russian";
import { terrainKey } from "../../../pictures/grid/legend";
import { ends } from "../../../pictures/grid/scene";
import { TERRAINS } from "../../../pictures/grid/terrain";
import { term } from "../../../pictures/trace/terms";
import { defineKind, type Task } from "../../../task/kind";
import type { Words } from "../../../task/words";
import "./trial";

type Here = Task<FormulaTask>;

/** The largest all-road map that is drawn whole. */
const DRAWN = { rows: 6, cols: 12 };
const BELIEFS: Partial<Record<FormulaBelief, string>> = {
  typical: "множитель — цена типичной клетки",
  dearest: "множитель — цена самой дорогой клетки",
  positiveAtGoal: "h в цели может быть любой",
};

defineKind<FormulaTask, null, null, FormulaGrade>({
  source: "lesson",
  id: "1.1",
  title: "Болото и дорога",
  blurb: "Найди самую сильную честную эвристику для карты с дорогами.",
  lesson: 1,
  section: ["#/lesson-1/rule", "Урок 1: правило"],
  statement: () => "К лугу за 1 и лесу за 3 добавили болото за 5 и дорогу за ½.",
  asks: (_, { isOnWall }) => ({
    text: "Какая эвристика останется честной на любой такой карте? Введи самую сильную (наибольшую): формулу от dx и dy или просто множитель для манхэттена.",
    hint: "Представь самую удачную карту: до цели dx + dy шагов, и каждый — по самой дешёвой клетке. Сколько стоит такой путь? Больше честная оценка обещать не может.",
    board: isOnWall ? undefined : () => html`<div class="legend">${TERRAINS.map(terrainKey)}</div>`,
    field: { label: "h =", placeholder: "формула" },
    readingOf: (spelling) => `h = ${spelling}`,
  }),
  steps: () =>
    "До цели не меньше dx + dy шагов, и каждый стоит хотя бы ½. Значит, h = ½ · (dx + dy) не завышает ни на одной карте. Больше взять нельзя: на сплошной дороге эта оценка точна. Болото ничего не меняет. То же самое без дробей: удвой все цены (дорога 1, луг 2, лес 6, болото 10) и оставь манхэттен × 1.",
  findings: (grade, here) => {
    const figure = grade.verdict === "partly" ? extraWork(grade, here, here.key) : refutation(grade, here);
    // A figure reads its attributes once.
    return { text: message(grade), figure: figure && keyed(grade.heuristic, figure) };
  },
  beliefs: ({ belief }) => BELIEFS[belief],
  paper: ({ questions }) => ({
    questions: [
      "Запиши самую сильную эвристику, честную на любой такой карте (dx и dy — расстояния до цели по осям): h =",
    ],
    key: questions.map(({ key }) => `h = ${key}`),
  }),
});

function message({ belief, witness }: FormulaGrade): Words {
  const { dx = 0, dy = 0, h = 0, road = 0 } = witness ?? {};
  const where = `dx = ${dx}, dy = ${dy}`;
  const excess = html`При ${where} выходит ${term("h", h)}, а по дороге туда можно дойти за ${number(road)}.`;
  switch (belief) {
    case "cheapest":
      return "Это манхэттен, умноженный на цену самой дешёвой клетки, — самая сильная из честных оценок. Можно и без дробей: удвоить все цены и оставить манхэттен × 1.";
    case "zero":
      return "Ноль никогда не завышает, но и не подсказывает: получился алгоритм Дейкстры. Есть честная оценка посильнее.";
    case "weaker":
      return html`Оценка честная, но слабее, чем могла бы быть: при ${where} она обещает ${term("h", h)}, а дешевле
        ${number(road)} не дойти ни на какой карте.`;
    case "negative":
      return html`Оценка не завышает, но бывает отрицательной: при ${where} выходит ${term("h", h)}. Остаток пути меньше нуля
        не бывает, так что её можно усилить.`;
    case "negativeAtGoal":
      return html`Оценка не завышает, но в самой цели отрицательна: ${term("h", h)}. Гарантия кратчайшего пути требует, чтобы в
        цели она была не меньше нуля.`;
    case "typical":
      return html`Эта оценка настроена на обычную клетку, луг, а дорога дешевле. ${excess}`;
    case "dearest":
      return html`Эта оценка настроена на дорогую клетку, но отряд может обойти и лес, и болото. ${excess}`;
    case "aboveCheapest":
      return html`Эта оценка считает шаг дороже, чем он стоит на дороге, а завышать нельзя даже чуть-чуть. ${excess}`;
    case "positiveAtGoal":
      return html`В самой цели идти уже некуда и остаток равен нулю, а у тебя там ${term("h", h)}: это завышение.`;
    case "overestimates":
      return html`Честная оценка не завышает нигде и ни на какой карте. ${excess}`;
  }
}

function extraWork({ heuristic }: FormulaGrade, { handles, given }: Here, strongest: string): TemplateResult {
  const { map, start, goal } = given.setting;
  const work = (heuristic: string): number =>
    handles.map(map).search({ start, goal, heuristic, reopen: true }).expanded;
  const extra = work(heuristic) - work(strongest);
  return html`
    <p>${extra > 0 ? html`На этой карте из-за слабой оценки вышло на <b>${counted(extra, EXPANSIONS)}</b> больше.` : "На этой карте лишней работы не вышло, но одна карта ничего не доказывает."}</p>
    <hp-compare map=${map} start=${start} goal=${goal} reopen>
      <hp-run label="Твоя оценка" heuristic=${heuristic}></hp-run>
      <hp-run label="Лучшая честная" heuristic=${strongest}></hp-run>
    </hp-compare>
  `;
}

function refutation({ heuristic, witness, detour }: FormulaGrade, here: Here): TemplateResult | undefined {
  const example = detour ?? (witness && roadMap(witness));
  if (!example) return witness && abridged(witness, here);
  const isLong = example.map.length > 75;
  return html`<hp-trial class=${isLong ? "long" : ""} audits brushes=${TERRAINS.join(" ")} map=${example.map} start=${example.start} goal=${example.goal} heuristic=${heuristic}></hp-trial>`;
}

function abridged({ dx, dy, h, road }: Witness, { handles }: Here): TemplateResult {
  const scene = {
    map: handles.map("rrrrrrr"),
    markers: ends(0, 6),
    text: (cell: number) => (cell === 3 ? "…" : undefined),
  };
  return html`<hp-grid .scene=${scene} label="Длинная дорога, сокращённо"></hp-grid>
    <p>Карта сокращена: на ней ${counted(dx + dy, STEPS)} по дороге. Путь стоит ${number(road)}, а у отряда ${term("h", h)}.</p>`;
}

/** An all-road map with the squad at the witness, if it is small enough to draw. */
function roadMap({ dx, dy }: Witness): Example | undefined {
  if (dx >= DRAWN.cols || dy >= DRAWN.rows) return undefined;
  return {
    map: Array(dy + 1)
      .fill("r".repeat(dx + 1))
      .join("\n"),
    start: 0,
    goal: (dx + 1) * (dy + 1) - 1,
  };
}
