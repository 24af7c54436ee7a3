// Task 0.3.

import { type TrapResult, type TrapTask, viewTrap } from "astar-wasm";
import { html } from "lit";
import { defineKind } from "../../../task/kind";
import { paperMap } from "../../practice/parts";
import { levelBoard } from "../../practice/trap/board";
import { tellTrap } from "../../practice/trap/words";

defineKind<TrapTask, null, null, TrapResult>({
  source: "lesson",
  id: "0.3",
  title: "Обмани жадный поиск",
  blurb: "Нарисуй карту, на которой жадный поиск переплатит.",
  lesson: 0,
  section: ["#/lesson-0/mechanism", "Урок 0: механизм"],
  statement: () =>
    "Жадный поиск раскрывает клетку с наименьшим h. При равных h он берёт верхнюю клетку, а в одной строке — левую.",
  asks: (_, { given: { level }, isOnWall }) => ({
    text: "Нарисуй карту, на которой он найдёт не самый дешёвый путь.",
    hint: "Запусти поиск и посмотри, где он идёт. Леса он не замечает.",
    controls: ({ draft, verdict, help, edit, reply }) => html`
      ${levelBoard(level, draft, verdict !== undefined || (isOnWall && help === "solution"), edit)}
      <div class="controls">
        <button type="button" class="primary" @click=${() => reply(draft)}>Запустить поиск</button>
        <button type="button" @click=${() => edit("")}>Стереть всё</button>
      </div>`,
  }),
  steps: (_, { given: { level }, key, judge, isOnWall }) => ({
    text: `Хватит одной клетки леса на его пути. ${tellTrap(judge(key).finding as TrapResult)}`,
    figure: isOnWall ? undefined : levelBoard(level, key),
  }),
  findings: (result) => ({
    text: tellTrap(result),
    figure:
      result.kind === "fooled"
        ? html`<p class="next-level">Это была разминка. <a href="#/challenges">Дальше — игра «Обмани поиск»</a>.</p>`
        : undefined,
  }),
  paper: ({ handles, given: { level }, questions }) => ({
    figure: paperMap(handles, viewTrap(level.id, "").map, { [level.start]: "старт", [level.goal]: "флаг" }),
    questions: [
      `h — число шагов до флага по пустому лугу. Луг стоит 1, лес — 3. Закрась лесом или горами не больше ${level.budget} клеток так, чтобы он нашёл не самый дешёвый путь. Цена его пути и наименьшая цена:`,
    ],
    key: questions.map(({ key }) => {
      const { map, result } = viewTrap(level.id, key);
      const prices = result.kind === "fooled" ? `; цены ${result.score.paid} и ${result.score.least}` : "";
      return `например, лес в клетке ${map.replaceAll("\n", "").indexOf("f")}${prices}`;
    }),
  }),
});
