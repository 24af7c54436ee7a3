// Task 2.1.

import type { ClaimsFinding, ClaimsTask } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { listed } from "../../../base/russian";
import { defineKind, type Task } from "../../../task/kind";
import { paperMap } from "../../practice/parts";
import { auditFor, QUESTIONS, tellFinding, tellWitness } from "./claims";
import "./claims-board";

type Here = Task<ClaimsTask>;

/** One mountain is enough for twice Manhattan to miss the shortest path. */
const HARM = { map: ".#..../......", empty: "....../......", start: 11, goal: 0 };

defineKind<ClaimsTask, null, null, ClaimsFinding>({
  source: "lesson",
  id: "2.1",
  title: "Две эвристики",
  blurb: "Проверь манхэттен и удвоенный манхэттен на допустимость и согласованность.",
  lesson: 2,
  section: ["#/lesson-2/mechanism", "Урок 2: механизм"],
  statement: () => "",
  asks: (_, task) => ({
    text: "Четыре направления, каждый шаг стоит 1. Проверь (а) манхэттен и (б)\u00a02\u00a0×\u00a0манхэттен. Каждое «нет» докажи клеткой или шагом.",
    rules: task.isOnWall ? undefined : "В клетках написаны значения h.",
    hint: "Начни с клетки рядом с флагом: сколько до него идти и что обещает h? Потом проверь, на сколько h может упасть за один шаг ценой 1.",
    controls: (answering) =>
      html`<hp-claims-board class="stack" .task=${task} .answering=${answering}></hp-claims-board>`,
  }),
  steps: (_, task) => {
    const text = html`<b>(а)</b> За шаг манхэттен меняется ровно на 1, шаг стоит 1, в цели ноль: он согласован, а значит, и допустим.
      <b>(б)</b> Ни то ни другое: ${tellWitnesses(task, task.given.witnesses)}.`;
    return task.isOnWall
      ? [{ text }, { text: "Чем вредна оценка (б)?", figure: harm(task) }]
      : { text, figure: harm(task) };
  },
  findings: {
    missing: ({ claims }) =>
      `Выбери «да» или «нет» в каждой строке. Без ответа: ${listed(claims.map((claim) => QUESTIONS[claim] ?? ""))}.`,
    judged: ({ claims, findings }, task) => {
      const faults = claims.flatMap((claim, question) => {
        const finding = findings[question] ?? "right";
        if (finding === "right") return [];
        const told = tellFinding(
          auditFor(task, question),
          question,
          finding,
          claim,
          task.given.witnesses[question] ?? [],
        );
        return [html`<span class="finding"><b>${QUESTIONS[question]}?</b> — ${told}</span>`];
      });
      // The wall has room for one refutation at a time.
      if (faults.length > 0) return { text: html`${faults.slice(0, task.isOnWall ? 1 : undefined)}` };
      return {
        text: html`У (а) есть оба свойства, у (б) — ни одного: ${tellWitnesses(
          task,
          claims.map(({ witness }) => witness),
        )}.`,
        figure: task.isOnWall ? undefined : harm(task),
      };
    },
  },
  paper: ({ handles, given: { setting, witnesses } }) => ({
    figure: html`${paperMap(handles, setting.map, { [setting.goal]: "цель" })}
      <p>Четыре направления, каждый шаг стоит 1, ▲ — гора. Каждое «нет» докажи клеткой или шагом.</p>`,
    questions: ["Допустим ли манхэттен? Согласован ли?", "Допустим ли 2 × манхэттен? Согласован ли?"],
    hasLongAnswers: true,
    key: ["да и да", `нет и нет: например, клетка ${witnesses[2]} и шаг ${witnesses[3]?.join(" → ")}`],
  }),
});

function tellWitnesses(task: Here, [, , cell = [], step = []]: number[][]): TemplateResult {
  return html`${tellWitness(auditFor(task, 2), 2, cell)}, а ${tellWitness(auditFor(task, 3), 3, step)}`;
}

function harm({ handles }: Here): TemplateResult {
  const { map, empty, start, goal } = HARM;
  const cost = (rows: string, weight: number): number | undefined =>
    handles.map(rows.replace("/", "\n")).search({ start, goal, weight }).cost;
  return html`<div class="stack">
    <p>Хватит одной горы, чтобы (б) навредила: она тянет отряд в верхнюю строку, и путь стоит ${cost(map, 2)} вместо ${cost(map, 1)}.</p>
    <hp-compare map=${map} start=${start} goal=${goal}>
      <hp-run label="(а) манхэттен"></hp-run>
      <hp-run label="(б) 2 × манхэттен" weight="2"></hp-run>
    </hp-compare>
    <p>Без горы и (б) найдёт кратчайший путь ценой ${cost(empty, 2)}. Вот почему удачный запуск — не доказательство.</p>
  </div>`;
}
