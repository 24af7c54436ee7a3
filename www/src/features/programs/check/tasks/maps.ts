// The three searches on a map. They are the stages of lesson 0's program, and each task starts from the stage before.

import { html } from "lit";
import { stageAt, withoutDemo } from "../../growing/stages";
import { grownProgram } from "../../growing/store";
import type { ProgramTaskText } from "./text";

const MAP_RULES = html`<p>
    Карта <code>grid</code> — список списков, клетка — пара <code>(строка, столбец)</code>, счёт с нуля. Ходить можно
    вверх, вниз, влево и вправо. Верни список клеток от <code>start</code> до <code>goal</code>, включая обе, или
    <code>None</code>, если пути нет. Старт и цель — не горы, но могут совпадать; карта бывает не квадратной.
  </p>
  <p>
    Функции <code>neighbours</code>, <code>price</code> и <code>path_to</code> — те же, что в уроке 0: соседи клетки, её цена
    и путь по родителям.
  </p>`;

const modelOf = (stage: string): string => withoutDemo(stageAt(stage).source);
const WAVE = modelOf("bfs");

export const bfs: ProgramTaskText = {
  id: "bfs",
  title: "Поиск в ширину",
  summary: "Найди путь с наименьшим числом шагов.",
  statement: html`<p>
      Напиши функцию <code>find_path(grid, start, goal)</code>, которая находит путь с наименьшим числом шагов. На
      карте 1 — луг, 0 — гора. Если таких путей несколько, подойдёт любой.
    </p>
    ${MAP_RULES}`,
  example: {
    call: "grid = [[1, 0, 1],\n        [1, 1, 1]]\nfind_path(grid, (0, 0), (0, 2))",
    result: "[(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]",
    input: {
      grid: [
        [1, 0, 1],
        [1, 1, 1],
      ],
      start: [0, 0],
      goal: [0, 2],
    },
  },
  starter: `def find_path(grid, start, goal):
    queue = [start]
    parent = {start: None}
    while queue:
        cell = queue[0]
        queue.remove(cell)
    return None


${WAVE.slice(WAVE.indexOf("def neighbours"))}`,
  todo: "Допиши цикл. Если достали цель, верни путь. Иначе поставь в очередь соседей, которых ещё нет в parent.",
  hints: [
    "Если cell == goal, верни path_to(goal, parent). Соседей перебирает цикл for near in neighbours(grid, cell).",
    "Записывай parent[near] = cell сразу, когда ставишь соседа в очередь. Тогда ни одна клетка не попадёт в неё дважды.",
    "Новых соседей ставь в конец списка: queue.append(near).",
  ],
  solution: WAVE,
};

export const dijkstra: ProgramTaskText = {
  id: "dijkstra",
  title: "Алгоритм Дейкстры",
  summary: "Найди самый дешёвый путь через леса и болота.",
  statement: html`<p>
      Напиши функцию <code>find_path(grid, start, goal)</code>, которая находит самый дешёвый путь. Число в клетке —
      цена входа в неё: луг 1, лес 3, болото 5; 0 — гора. За стартовую клетку не платят.
    </p>
    ${MAP_RULES}`,
  example: {
    call: "grid = [[1, 5, 1],\n        [1, 1, 1]]\nfind_path(grid, (0, 0), (0, 2))",
    result: "[(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]",
    input: {
      grid: [
        [1, 5, 1],
        [1, 1, 1],
      ],
      start: [0, 0],
      goal: [0, 2],
    },
  },
  get starter(): string {
    return withoutDemo(grownProgram("bfs"));
  },
  todo: "В редакторе — волна из урока 0. Научи её брать из очереди самую дешёвую клетку и снижать цену, если нашёлся путь дешевле.",
  hints: [
    "Всё решает строка, которая выбирает cell. Нужна клетка с наименьшим g, а не первая в списке.",
    "Опиши внутри find_path функцию priority(cell), которая возвращает g[cell], и бери min(queue, key=priority).",
    "Если сосед уже есть в g, но new меньше g[near], обнови ему g и parent.",
  ],
  solution: modelOf("dijkstra"),
};

export const astar: ProgramTaskText = {
  id: "astar",
  title: "A*",
  summary: "Найди самый дешёвый путь, не обходя всю карту.",
  statement: html`<p>
      Напиши функцию <code>find_path(grid, start, goal)</code>, которая находит самый дешёвый путь и благодаря оценке
      остатка делает заметно меньше работы, чем Дейкстра. Число в клетке — цена входа в неё: дорога 0.5, луг 1, лес 3,
      болото 5; 0 — гора. За стартовую клетку не платят.
    </p>
    ${MAP_RULES}`,
  example: {
    call: "grid = [[1, 1, 1, 1, 1],\n        [0.5, 0.5, 0.5, 0.5, 0.5]]\nfind_path(grid, (0, 0), (0, 4))",
    result: "[(0, 0), (1, 0), (1, 1), (1, 2), (1, 3), (1, 4), (0, 4)]",
    input: {
      grid: [
        [1, 1, 1, 1, 1],
        [0.5, 0.5, 0.5, 0.5, 0.5],
      ],
      start: [0, 0],
      goal: [0, 4],
    },
  },
  get starter(): string {
    return withoutDemo(grownProgram("greedy"));
  },
  todo: "В редакторе — жадный поиск из урока 0. Преврати его в A* и не забудь про дороги.",
  hints: [
    "Жадный поиск смотрит только на h. A* складывает h с ценой пройденного пути.",
    "До цели не меньше h шагов. Сколько стоит самый дешёвый шаг?",
    "Шаг по дороге стоит 0.5, поэтому честная оценка остатка — половина h.",
  ],
  solution: modelOf("road"),
};
