import type { ScaleAsk, ScaleExcess, ScaleFinding, ScaleStep, ScaleTask } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { number } from "../../../base/russian";
import { defineKind, type Told } from "../../../task/kind";
import { say } from "../../../task/words";
import { compared, type RunSetup, table } from "../parts";

/** By cost, so that the terrains of the lesson keep their names and pictures. */
const NAMES: Record<string, string> = {
  "0.1": "рельсы",
  "0.2": "шоссе",
  "0.25": "канал",
  "0.4": "мостовая",
  "0.5": "дорога",
  "0.75": "просёлок",
  "0.8": "тропа",
  1: "луг",
  "1.25": "пашня",
  "1.5": "холмы",
  2: "песок",
  "2.5": "кустарник",
  3: "лес",
  4: "снег",
  5: "болото",
  6: "дюны",
  7: "осыпь",
  8: "брод",
  9: "джунгли",
};

function terrainTable({ bySpeed, terrains }: ScaleTask): TemplateResult {
  const rows = terrains.map(({ cost, speed, percent }) => [
    NAMES[cost] ?? "",
    number(bySpeed ? speed : cost),
    `${percent}%`,
  ]);
  return table([["Местность", bySpeed ? "Клеток в час" : "Цена клетки", "Доля карты"], ...rows]);
}

function race({ map, goal }: { map: string; goal: number }, reply: number, cheapest: number): TemplateResult {
  const run = (label: string, k: number): RunSetup => ({ label, heuristic: `${k.toFixed(6)} * manhattan` });
  const runs = [run(say`k = ${reply}`, reply), run("лучшее честное k", cheapest)];
  return html`<div class="lanes">${compared({ map, start: 0, goal }, runs)}</div>`;
}

function dishonest(opening: string, { reply, cheapest, h, remainder, detour }: ScaleExcess): Told {
  const text = say`${opening} Пусть до цели четыре клетки, и все — ${NAMES[cheapest]}. Тогда h = ${reply} · 4 = ${h}, а путь стоит ${remainder}: оценка завышена.`;
  if (!detour) return { text };
  return {
    text: say`${text} На карте ниже A* из-за этого платит ${detour.found} вместо ${detour.least}.`,
    figure: race(detour, reply, cheapest),
  };
}

export const scale = defineKind<ScaleTask, ScaleAsk, ScaleStep, ScaleFinding>({
  source: "practice",
  id: "scale",
  title: "Честный множитель",
  blurb: "Подбери самую сильную честную эвристику для новых местностей.",
  lesson: 1,
  section: ["#/lesson-1/rule", "Урок 1: правило"],
  statement: ({ given }) => {
    const hours = given.bySpeed ? " Цена — это время в часах, а в таблице даны скорости." : "";
    return `Отряд ходит в четыре стороны и платит за каждую клетку, в которую входит.${hours} Эвристика: h = k · манхэттенское расстояние.`;
  },
  asks: (_, { given }) => ({
    text: "При каком наибольшем k она честна на любой карте из этих местностей?",
    hint: `${given.bySpeed ? "Сначала переведи скорости в часы на клетку. " : ""}Представь самый удачный путь: прямой и по самой выгодной местности. Сколько стоит один его шаг?`,
    board: () => terrainTable(given),
    readingOf: (spelling) => `h = ${spelling}`,
  }),
  steps: {
    speed: ({ speed, cheapest }) =>
      say`Цена клетки — единица, делённая на скорость. При наибольшей скорости это 1 / ${speed} = ${cheapest}.`,
    cheapest: ({ cheapest }) =>
      say`Дешевле всего ${NAMES[cheapest]}: ${cheapest} за клетку. Доля на карте не важна: путь может целиком пройти по редкой местности.`,
    honest: ({ cheapest }) =>
      say`В любом пути шагов не меньше манхэттенского расстояния, и каждый стоит не меньше ${cheapest}. Значит, k = ${cheapest} честно.`,
    strongest: ({ cheapest }) =>
      say`k = ${cheapest}, цена самой дешёвой клетки. Больше нельзя: на прямом пути из таких клеток h уже равна настоящей цене.`,
  },
  findings: {
    typical: ({ excess }) =>
      dishonest(say`Клетки ценой ${excess.reply} встречаются чаще всего, но есть и дешевле.`, excess),
    dearest: ({ excess }) => dishonest("Это расчёт на худшее, а честная оценка рассчитывает на лучшее.", excess),
    average: ({ excess }) => dishonest("Отдельный путь бывает дешевле среднего.", excess),
    unscaled: ({ excess }) => dishonest("k = 1 годится, только пока нет клеток дешевле 1.", excess),
    speed: ({ excess }) => dishonest(say`${excess.reply} — скорость, а h измеряется в часах.`, excess),
    above: ({ excess }) => dishonest(say`k = ${excess.reply} слишком велико.`, excess),
    weaker: ({ reply, cheapest, work }) => {
      const text = say`k = ${reply} честно, но можно сильнее.`;
      if (!work) return text;
      return {
        text: say`${text} На карте ниже раскрытий выходит ${work.expanded}, а хватило бы ${work.needed}.`,
        figure: race(work, reply, cheapest),
      };
    },
    negative: ({ reply }) =>
      say`При k = ${reply} оценка тем меньше, чем дальше цель: она не завышена, но уводит поиск в сторону. Нужно наибольшее честное k.`,
  },
  beliefs: {
    typical: "множитель — цена типичной клетки",
    dearest: "множитель — цена самой дорогой клетки",
    average: "множитель — средняя цена",
    unscaled: "манхэттен честен на любой карте",
    speed: "скорость и цена — одно и то же",
  },
  paper: ({ given, questions }) => ({
    figure: terrainTable(given),
    questions: ["Наибольшее k, честное на любой такой карте:"],
    key: questions.map(({ key }) => say`k = ${Number(key)}`),
  }),
});
