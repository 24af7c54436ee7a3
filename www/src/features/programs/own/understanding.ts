// Her demo as it was understood: a picture with her answer on it, and the rules in words.

import type { AnswerPlace, EndSource, Extent, MapValue, Moves, Understanding } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { HpElement } from "../../../base/element";
import { listed } from "../../../base/russian";
import { graphPane, panes, pathPane, priceLegend } from "../check/evidence";
import { amount } from "../check/wording/terms";
import { mapOf } from "../watch/replay";

/** By how many of the two cells beside a diagonal step must be open. */
export const CORNER_RULES = [
  "можно пройти и между двух стен",
  "угол срезать можно, между двух стен нельзя",
  "углы стен не срезаются",
];

const ANSWERS: Record<AnswerPlace["kind"], string> = {
  path: "путь",
  reversedPath: "путь от цели к старту",
  moves: "ходы",
  parents: "родители",
  cost: "цена пути",
  costWithStart: "цена пути вместе со стартом",
  costOfLeaving: "цена пути (ход стоит столько, сколько клетка, из которой он сделан)",
  costOfMeans: "цена пути (ход стоит среднее из цен двух клеток)",
  distances: "таблица расстояний",
  yesOrNo: "есть ли путь",
};

const MAP_EXTENTS: Partial<Record<Extent, string>> = {
  any: "карты разных размеров",
  squares: "квадратные карты, как в примере",
  onlySquares: "квадратные карты, как в примере; с неквадратными программа не справилась",
  fixed: "карты того же размера, что в примере: с другими размерами программа не справилась или не знает о них",
};

const GRAPH_EXTENTS: Partial<Record<Extent, string>> = {
  any: "графы до девяти вершин с весами из примера",
  fixed: "графы с теми же вершинами и весами из примера",
  partsOfDemo: "твой же граф с той же целью, где часть рёбер убрана или стала дороже: от этого оценка не портится",
};

@customElement("hp-own-demo")
export class OwnDemo extends HpElement {
  @property({ attribute: false }) understanding?: Understanding;

  protected override render(): unknown {
    const { understanding } = this;
    if (!understanding) return nothing;
    const rows = aspects(understanding).filter(([, text]) => text);
    return html`${this.picture(understanding)}
      <dl>${rows.map(([aspect, text]) => html`<dt>${aspect}</dt><dd>${text}</dd>`)}</dl>`;
  }

  private picture({ demo, path, cost, answers }: Understanding): TemplateResult {
    const hasAnswer = path.length > 0 || cost !== undefined;
    const answer = cost === undefined ? "твой путь" : `твой ответ: ${amount(cost)}`;
    const title = hasAnswer
      ? `Пример и ${answer}`
      : answers[0]?.kind === "yesOrNo"
        ? "Пример"
        : "Пример: пути в ответе нет";
    if (demo.kind === "graph") return panes(graphPane(title, demo, path));
    if (demo.kind !== "map") return html``;
    const map = this.memo("map", [demo], () => mapOf(demo.grid));
    return html`${panes(pathPane(title, map, demo, path, { showsPrices: true }))}${priceLegend(demo.grid)}`;
  }
}

function aspects(understanding: Understanding): [aspect: string, text: string][] {
  const { demo, world, search, terrain, moves, ends, extent, hasBorder, hasEstimates, answers } = understanding;
  const place = world === undefined ? "из ввода" : world;
  const common: [string, string][] = [
    ["Старт", endText(ends[0])],
    ["Цель", endText(ends[1])],
    ["Ответ", answers.map(answerText).join("; ")],
  ];
  if (demo.kind === "graph") {
    const estimates = hasEstimates ? "; таблица h в каждом тесте своя, согласованная" : "";
    return [
      ["Поиск", search],
      ["Граф", `${place}; рёбра ${demo.isTwoWay ? "двусторонние" : "направленные"}`],
      ...common,
      ["Тесты", `${GRAPH_EXTENTS[extent]}${estimates}`],
    ];
  }
  return [
    ["Поиск", search],
    ["Карта", [place, ...terrain.map(terrainText), hasBorder && "по краю всегда стена"].filter(Boolean).join("; ")],
    ["Клетка", cellText(understanding)],
    ["Ходы", movesText(moves)],
    ...common,
    ["Тесты", MAP_EXTENTS[extent] ?? ""],
  ];
}

export function terrainText({ text, price }: MapValue): string {
  return price === undefined ? `${text} — стена` : `${text} стоит ${amount(price)}`;
}

export function factorText(factor: number): string {
  return factor === Math.SQRT2 ? "√2" : amount(factor);
}

function cellText({ cells: { isXy, isNumber, first } }: Understanding): string {
  if (isNumber) return "одно число: строка × ширина + столбец";
  return `${isXy ? "(x, y): сначала столбец, потом строка" : "(строка, столбец), как бы они ни назывались"}${first ? "; счёт с 1" : ""}`;
}

function movesText(moves: Moves): string {
  if (moves.kind !== "eight")
    return { four: "в четыре стороны", forward: "только вправо и вниз", knight: "ходом коня" }[moves.kind];
  const dearer = moves.extra > 0 ? `на ${amount(moves.extra)}` : `в ${factorText(moves.factor)} раза`;
  const price = moves.factor + moves.extra === 1 ? "диагональ стоит как прямой ход" : `диагональ дороже ${dearer}`;
  return `в восемь сторон; ${price}; ${CORNER_RULES[moves.sides]}`;
}

function endText(end?: EndSource): string {
  switch (end?.kind) {
    case "variables":
      return listed(end.names.filter(Boolean)) || "из вызова";
    case "input":
      return "из ввода";
    case "mark":
      return `знак ${end.text} в карте`;
    case "any":
      return "любая: ответ дан сразу для всех";
    default:
      return "всегда там же, где в примере";
  }
}

function answerText({ origin, name, kind }: AnswerPlace): string {
  const place = { returned: `из ${name}`, printed: "в выводе", local: `в ${name}`, global: `в ${name}` }[origin];
  return `${ANSWERS[kind]} ${place}`;
}
