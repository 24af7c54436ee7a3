// Task 3.2.

import type { LandmarkFinding, LandmarkTask, LandmarkTimes } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { defineKind } from "../../../task/kind";
import { say } from "../../../task/words";

const ROWS: [keyof LandmarkTimes, string][] = [
  ["toStart", "от ★ до А"],
  ["toGoal", "от ★ до Б"],
  ["fromStart", "от А до ★"],
  ["fromGoal", "от Б до ★"],
];

defineKind<LandmarkTask, number, [number, number][], LandmarkFinding>({
  source: "lesson",
  id: "3.2",
  title: "Оценка по ориентирам",
  blurb: "Найди по таблице нижнюю границу для времени поездки.",
  lesson: 3,
  section: ["#/lesson-3/landmarks", "Урок 3: ориентиры"],
  statement: () => "Едем из А в Б. В таблице — минуты по лучшим маршрутам; в городе есть односторонние улицы.",
  asks: (count, { given }) => ({
    text: `Какую наибольшую честную оценку ${count === 1 ? "даёт первый ориентир" : "дают оба ориентира вместе"}?`,
    hint: "У каждого ориентира две разности: d(★, Б) − d(★, А) и d(А, ★) − d(Б, ★). Выпиши их со знаками.",
    board: () => table(given),
    field: { label: "Оценка, мин", placeholder: "" },
  }),
  steps: (pairs, { given, key }) => {
    const sums = given.landmarks.slice(0, pairs.length).map(({ toStart, toGoal, fromStart, fromGoal }, index) => {
      const [there, back] = pairs[index] ?? [];
      return say`У ★${index + 1}: ${toGoal} − ${toStart} = ${there} и ${fromStart} − ${fromGoal} = ${back}.`;
    });
    return `${sums.join(" ")} Наибольшая из разностей — ${key}.`;
  },
  findings: {
    negative: () =>
      "Время не бывает отрицательным, так что такая оценка ничего не говорит. Посчитай и другую разность.",
    weaker: ({ reply }) => say`${reply} — честная оценка, но есть разность и побольше.`,
    unsigned: ({ reply }) =>
      say`${reply} — это разность без знака, а со знаком она отрицательна. Она оценивает обратный путь, от Б до А, а он может быть дольше.`,
    sum: () =>
      "Складывать нельзя: сумма может оказаться больше настоящего времени. Честны только разности, каждая по отдельности.",
    tooHigh: ({ reply }) =>
      say`Из этих чисел не следует, что поездка займёт хотя бы ${reply} мин: она может быть и быстрее.`,
    tooLow: ({ reply }) => say`Ни одна из разностей не равна ${reply}, и оценку можно получить побольше.`,
  },
  beliefs: { unsigned: "туда и обратно ехать одинаково долго", sum: "оценки ориентиров складываются" },
  paper: ({ given, questions }, texts) => ({
    figure: table(given),
    questions: texts,
    key: questions.map(({ key }) => `${key} мин`),
  }),
});

function table({ landmarks }: LandmarkTask): TemplateResult {
  return html`
    <table class="road-table">
      <tr><th scope="col">Путь</th>${landmarks.map((_, index) => html`<th scope="col">★${index + 1}</th>`)}</tr>
      ${ROWS.map(([part, name]) => html`<tr><th scope="row">${name}</th>${landmarks.map((times) => html`<td>${times[part]}</td>`)}</tr>`)}
    </table>
  `;
}
