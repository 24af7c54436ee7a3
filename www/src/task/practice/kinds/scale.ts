import { html } from "lit";
import { number } from "../../../common/russian";
import { compared, say, table } from "../parts";
import { type Context, chunks, keyOf, type ViewOf, type Wording } from "../view";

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

function terrains({ given: [bySpeed, ...rest] }: Context): unknown {
  const rows = chunks(rest, 3).map(([cost, speed, share]) => [
    NAMES[cost] ?? "",
    number(bySpeed ? speed : cost),
    `${share}%`,
  ]);
  return table([["Местность", bySpeed ? "Клеток в час" : "Цена клетки", "Доля карты"], ...rows]);
}

function dishonest(opening: (reply: number) => string): Wording {
  return (_, reply, cheapest, h, remainder, goal, found, least) =>
    say`${opening(reply)} Пусть до цели четыре клетки, и все — ${NAMES[cheapest]}. Тогда h = ${reply} · 4 = ${h}, а путь стоит ${remainder}: оценка завышена.${
      goal ? say` На карте ниже A* из-за этого платит ${found} вместо ${least}.` : ""
    }`;
}

export const scaleView: ViewOf<"scale"> = {
  id: "scale",
  title: "Честный множитель",
  blurb: "Подбери самую сильную честную эвристику для новых местностей.",
  section: ["#/lesson-1/rule", "Урок 1: правило"],
  beliefs: {
    scaleTypical: "множитель — цена типичной клетки",
    scaleDearest: "множитель — цена самой дорогой клетки",
    scaleAverage: "множитель — средняя цена",
    scaleUnscaled: "манхэттен честен на любой карте",
    scaleSpeed: "скорость и цена — одно и то же",
  },
  words: {
    scaleTask: (_, bySpeed) =>
      `Отряд ходит в четыре стороны и платит за каждую клетку, в которую входит${
        bySpeed ? ". Цена — это время в часах, а в таблице даны скорости" : ""
      }. Эвристика: h = k · манхэттенское расстояние.`,
    scaleAsk: () => "При каком наибольшем k она честна на любой карте из этих местностей?",
    scaleStepSpeed: (_, cheapest) =>
      say`Цена клетки — единица, делённая на скорость. При наибольшей скорости это 1 / ${1 / cheapest} = ${cheapest}.`,
    scaleStepCheapest: (_, cheapest) =>
      say`Дешевле всего ${NAMES[cheapest]}: ${cheapest} за клетку. Доля на карте не важна: путь может целиком пройти по редкой местности.`,
    scaleStepHonest: (_, cheapest) =>
      say`В любом пути шагов не меньше манхэттенского расстояния, и каждый стоит не меньше ${cheapest}. Значит, k = ${cheapest} честно.`,
    scaleStepStrongest: (_, cheapest) =>
      say`k = ${cheapest}, цена самой дешёвой клетки. Больше нельзя: на прямом пути из таких клеток h уже равна настоящей цене.`,
    scaleTypical: dishonest((reply) => say`Клетки ценой ${reply} встречаются чаще всего, но есть и дешевле.`),
    scaleDearest: dishonest(() => "Это расчёт на худшее, а честная оценка рассчитывает на лучшее."),
    scaleAverage: dishonest(() => "Отдельный путь бывает дешевле среднего."),
    scaleUnscaled: dishonest(() => "k = 1 годится, только пока нет клеток дешевле 1."),
    scaleSpeed: dishonest((reply) => say`${reply} — скорость, а h измеряется в часах.`),
    scaleAbove: dishonest((reply) => say`k = ${reply} слишком велико.`),
    scaleWeaker: (_, reply, __, yours, best) =>
      say`k = ${reply} честно, но можно сильнее.${yours > best ? say` На карте ниже раскрытий выходит ${yours}, а хватило бы ${best}.` : ""}`,
    scaleNegative: (_, reply) =>
      say`При k = ${reply} оценка тем меньше, чем дальше цель: она не завышена, но уводит поиск в сторону. Нужно наибольшее честное k.`,
  },
  hint: ({ given: [bySpeed] }) =>
    `${bySpeed ? "Сначала переведи скорости в часы на клетку. " : ""}Представь самый удачный путь: прямой и по самой выгодной местности. Сколько стоит один его шаг?`,
  board: terrains,
  evidence: (context, topic, [reply, second, , , fifth], map) => {
    if (!map) return undefined;
    const run = (label: string, k: number): { label: string; heuristic: string } => ({
      label,
      heuristic: `${k.toFixed(6)} * manhattan`,
    });
    const runs = [run(say`k = ${reply}`, reply), run("лучшее честное k", keyOf(context, 0))];
    return html`<div class="lanes">${compared({ map, start: 0, goal: topic === "scaleWeaker" ? second : fifth }, runs)}</div>`;
  },
  paper: ([context]) => ({
    figure: terrains(context),
    questions: ["Наибольшее k, честное на любой такой карте:"],
    key: [say`k = ${keyOf(context, 0)}`],
  }),
};
