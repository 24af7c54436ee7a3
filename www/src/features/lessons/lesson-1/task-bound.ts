// Task 1.3.

import type { BoundBelief, BoundOutcome, OverpaymentTask } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { defineKind } from "../../../task/kind";
import "./bound-blanks";
import "./overpayment";
import "./trial";

/** Weight 1.5 overpays by 40% on it. */
const SWAMP = { map: ".s......./.#######./.........", start: 26, goal: 0 };
const EXAMPLES = 3;

const TRY_IT = "Попробуй добиться такого на этой карте.";
const MESSAGES: Record<BoundBelief, string> = {
  bound: "Это только верхняя граница: посмотри, сколько выходит на деле.",
  exactly: "Число верное, но это граница «не больше», а не «ровно». На деле переплата бывает разной.",
  atLeast: "Коэффициент w ограничивает переплату сверху, а не снизу: её может и не быть вовсе.",
  wholeAsExcess: `«На 150% дороже» — это в 2,5 раза, а столько переплатить не получится. ${TRY_IT}`,
  difference: "Возможная переплата растёт вместе с ценой пути, и одним числом для всех карт её не ограничить.",
  neverDearer: "Умноженная на 1,5 оценка может завышать, и тогда кратчайший путь не гарантирован.",
  tooLow: "Бывает и хуже. Одна удачная карта границы не задаёт.",
  tooHigh: `Столько переплатить не получится: настоящая граница ниже. ${TRY_IT}`,
  unbounded: "Граница есть: оценка завышена не как попало. Попробуй на этой карте переплатить хотя бы вдвое.",
};
const BELIEFS: Partial<Record<BoundBelief, string>> = {
  exactly: "с коэффициентом w путь дороже ровно в w раз",
  atLeast: "завышенная оценка всегда портит путь",
  difference: "коэффициент w прибавляется к цене",
  neverDearer: "коэффициент w меняет только скорость поиска",
  unbounded: "с коэффициентом w путь может оказаться каким угодно",
};
const SOLUTION =
  "Не больше чем в 1,5 раза, то есть на 50%. Пока идёт поиск, в куче есть клетка кратчайшего пути, у которой f не больше цены этого пути, умноженной на 1,5. Цель с ещё большей ценой её не обгонит.";

defineKind<OverpaymentTask, null, null, BoundOutcome>({
  source: "lesson",
  id: "1.3",
  title: "Цена спешки",
  blurb: "Узнай, сколько можно переплатить, если умножить оценку на 1,5.",
  lesson: 1,
  section: ["#/lesson-1/three-searches", "Урок 1: три поиска"],
  statement: () => "",
  asks: () => ({
    text: "Честную и согласованную оценку h умножили на 1,5. Насколько дороже кратчайшего может оказаться путь?",
    hint: "Пока цель не вышла из кучи, там ждёт какая-то клетка кратчайшего пути. Во сколько раз её f может превысить цену этого пути, если h умножена на 1,5?",
    field: { label: "Ответ:", placeholder: "в … раза, на …%" },
    readingOf: (spelling) => spelling,
  }),
  steps: (_, { isOnWall }) =>
    Array.from({ length: isOnWall ? EXAMPLES : 1 }, (_, shown) => ({ text: SOLUTION, figure: examples(shown) })),
  findings: {
    graded: ({ belief, example }, { reply }) => ({
      text: MESSAGES[belief],
      figure: keyed(reply, evidence(belief, example)),
    }),
    unreadable: (_, { reply }) =>
      reply.trim()
        ? {
            text: "Не получилось его понять. Попыткой это не считается: заполни пропуски в предложении.",
            figure: html`<hp-bound-blanks></hp-bound-blanks>`,
          }
        : "Поле пустое: напиши, во сколько раз или на сколько процентов.",
  },
  beliefs: (outcome) => (outcome.kind === "graded" ? BELIEFS[outcome.belief] : undefined),
  paper: (_, texts) => ({ questions: texts, key: ["не больше чем в 1,5 раза, то есть на 50%"] }),
});

function examples(shown: number): TemplateResult {
  return html`<hp-overpayment weight="1.5" .shown=${shown}>
    <hp-run label="Карта урока" seed="41" start="0" goal="399"></hp-run>
    <hp-run label="Болото" map=${SWAMP.map} start=${SWAMP.start} goal=${SWAMP.goal}></hp-run>
    <hp-run label="Граф" start="s" goal="t"
      graph="h(s) = 100; h(a) = 99; s -> a 1; a -> t 99; s -> t 149; s @ 0 100; a @ 100 0; t @ 200 100"></hp-run>
  </hp-overpayment>`;
}

/** `graph` breaks the answer's promise. */
function evidence(belief: BoundBelief, graph: string | undefined): unknown {
  if (graph) return html`<hp-overpayment><hp-run graph=${graph} weight="1.5" label="Граф"></hp-run></hp-overpayment>`;
  if (belief === "bound" || belief === "exactly") return examples(0);
  return html`<hp-trial brushes="meadow forest swamp mountain" map=${SWAMP.map} start=${SWAMP.start} goal=${SWAMP.goal}
    weight="1.5"></hp-trial>`;
}
