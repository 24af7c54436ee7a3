// Task 0.2.

import type { Algorithm, MatchingGrade, MatchingTask } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { CELLS_OBJECT, counted } from "../../../base/russian";
import { ALGORITHM_NAMES } from "../../../engine/algorithms";
import { gridScene } from "../../../pictures/trace/scenes";
import { tellScore } from "../../../pictures/trace/story";
import { type Answering, defineKind, type Task } from "../../../task/kind";
import { say } from "../../../task/words";

const LETTERS = "АБВГ";
const CHOICES = new Map<Algorithm, string>([
  ["bfs", "в ширину"],
  ["dijkstra", "Дейкстра"],
  ["greedy", "жадный"],
  ["astar", "A*"],
]);

const about = ({ picture, chosen }: { picture: number; chosen: Algorithm }): string =>
  `Картинка ${LETTERS[picture]}. ${ALGORITHM_NAMES[chosen]}`;

defineKind<MatchingTask, null, null, MatchingGrade>({
  source: "lesson",
  id: "0.2",
  title: "Узнай поиск по следу",
  blurb: "По раскрытым клеткам и пути пойми, какой поиск здесь прошёл.",
  lesson: 0,
  section: ["#/lesson-0/mechanism", "Урок 0: механизм"],
  statement: () => "",
  asks: (_, task) => ({
    text: "Четыре поиска прошли по одной карте. Где какой?",
    hint: "Задай каждой картинке два вопроса. Тянется ли поиск к флагу? Обходит ли путь болото?",
    controls: (answering) => html`${pictures(task, (index) => choice(index, answering))}
      <div class="controls"><button type="button" class="primary" @click=${() => answering.reply(answering.draft)}>Проверить</button></div>`,
  }),
  steps: (_, { given }) => {
    const [bfs, dijkstra, greedy, astar] = [...CHOICES.keys()].map((known) => LETTERS[given.pictures.indexOf(known)]);
    return `Во все стороны ищут ${bfs} и ${dijkstra}, к флагу тянутся ${greedy} и ${astar}. В каждой паре путь дешевле у того, кто смотрит на g: у Дейкстры (${dijkstra}) и у A* (${astar}).`;
  },
  findings: {
    right: () => "Форма пятна выдаёт, знает ли поиск, где флаг, а путь — считает ли он цены.",
    unnamed: ({ picture }) => `Выбери поиск для картинки ${LETTERS[picture]}.`,
    namedTwice: ({ chosen }) => `${ALGORITHM_NAMES[chosen]} выбран не один раз, а все четыре поиска разные.`,
    pathTooDear: (found) =>
      say`${about(found)} нашёл бы самый дешёвый путь, за ${found.least}, а этот стоит ${found.cost}.`,
    pathTooCheap: (found) =>
      say`${about(found)} выбирает клетки, не глядя на цены, а этот путь обошёл болото и стоит всего ${found.cost}.`,
    tooAimed: (found) =>
      `${about(found)} не знает, где флаг, а этот поиск тянется к нему и раскрыл всего ${counted(found.expanded, CELLS_OBJECT)}.`,
    tooWide: (found) =>
      `${about(found)} тянется к флагу, а этот поиск разошёлся во все стороны и раскрыл ${counted(found.expanded, CELLS_OBJECT)}.`,
  },
  paper: (task) => ({
    figure: pictures(task, (index) => html`<b>${LETTERS[index]}</b>`),
    questions: ["По одной карте прошли поиск в ширину, Дейкстра, жадный поиск и A*. Где какой?"],
    hasLongAnswers: true,
    key: [task.given.pictures.map((algorithm, index) => `${LETTERS[index]} — ${CHOICES.get(algorithm)}`).join(", ")],
  }),
});

function pictures({ handles, given }: Task<MatchingTask>, caption: (index: number) => unknown): TemplateResult {
  const { map, start, goal } = given.setting;
  const picture = (algorithm: Algorithm, index: number): TemplateResult => {
    const playback = handles.search(map, { start, goal, algorithm });
    const step = playback.seek();
    // A tooltip would name the algorithm's numbers.
    return html`<div class="panel">
      <hp-grid .scene=${{ ...gridScene(playback, step), describe: undefined }} label="Картинка ${LETTERS[index]}"></hp-grid>
      ${tellScore(playback, step)}${caption(index)}
    </div>`;
  };
  return html`<div class="matching">${given.pictures.map(picture)}</div>`;
}

function choice(index: number, { draft, edit }: Answering): TemplateResult {
  const chosen = [...LETTERS].map((_, picture) => draft.split(",")[picture] ?? "");
  const choose = ({ target }: Event): void =>
    edit(chosen.map((old, picture) => (picture === index ? (target as HTMLSelectElement).value : old)).join());
  const option = ([value, name]: readonly [string, string]): TemplateResult =>
    html`<option value=${value} .selected=${live(value === chosen[index])}>${name}</option>`;
  return html`<label><b>${LETTERS[index]}</b>
    <select aria-label="Поиск на картинке ${LETTERS[index]}" @change=${choose}>${option(["", "выбери"])}${[...CHOICES].map(option)}</select>
  </label>`;
}
