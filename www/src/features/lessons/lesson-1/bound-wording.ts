import type { BoundBelief, BoundClaim, BoundOutcome, BoundSense } from "astar-wasm";
import { counted, number, TIMES } from "../../../base/russian";

export const SENSES: Record<BoundSense, string> = {
  atMost: "не больше чем",
  exactly: "ровно",
  atLeast: "не меньше чем",
};

const TRY_IT = "Попробуй добиться такого на этой карте.";
const BELIEFS: Record<BoundBelief, string> = {
  bound: "Это граница, а не правило: посмотри, сколько выходит на деле.",
  exactly: "Число верное, но это граница «не больше», а не «ровно». На деле переплата бывает разной.",
  atLeast: "Множитель задаёт потолок переплаты, а не её наименьший размер: переплаты может и не быть вовсе.",
  wholeAsExcess: `Но «на 150% дороже» — это в 2,5 раза, а столько переплатить не получится. ${TRY_IT}`,
  difference: "Но возможная переплата растёт вместе с ценой пути, и никаким числом очков её не ограничить.",
  neverDearer: "Но умноженная на 1,5 оценка может завышать, и тогда кратчайший путь не гарантирован.",
  tooLow: "Бывает и хуже. Одна удачная карта границы не задаёт.",
  tooHigh: `Столько переплатить не получится: настоящая граница ниже. ${TRY_IT}`,
  unbounded: "Но граница есть: оценка завышена не как попало. Попробуй на этой карте переплатить хотя бы вдвое.",
};

/** The reply to an answer to task 1.3. One that is graded is first said back as it was understood. */
export function tellBound(outcome: BoundOutcome): string {
  switch (outcome.kind) {
    case "unreadable":
      return "Не берусь угадывать, что ты имеешь в виду. Попыткой это не считается: заполни пропуски в предложении.";
    case "ambiguous":
      return `Непонятно, что значит здесь ${number(outcome.number)}: «во сколько раз» или «на сколько процентов». Попыткой это не считается: заполни пропуски.`;
    case "graded":
      return `Ответ понят так: путь ${outcome.claims.map(tellClaim).join(", то есть ")}. ${BELIEFS[outcome.belief]}`;
  }
}

function tellClaim(claim: BoundClaim): string {
  if (claim.kind === "unbounded") return "может быть сколь угодно дороже кратчайшего";
  if (claim.kind === "noDearer") return "не дороже кратчайшего";
  const [sense, shown] = [SENSES[claim.sense], number(claim.number)];
  switch (claim.unit) {
    case "times":
    case "bare":
      return `дороже ${sense} в ${counted(claim.number, TIMES)}`;
    case "percentMore":
    case "barePercent":
      return `дороже ${sense} на ${shown}%`;
    case "percentOf":
      return `стоит ${sense} ${shown}% от кратчайшего`;
    case "more":
      return `дороже ${sense} на ${counted(claim.number, ["очко", "очка", "очков"])}`;
  }
}
