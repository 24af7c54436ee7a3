// The three searches on a map. Each solution differs from the one before it by a few lines.

import { html } from "lit";
import type { ProgramTaskText } from "./text";

const MAP_RULES = html`<p>
  Карта <code>grid</code> — список списков, клетка — пара <code>(строка, столбец)</code>, счёт с нуля. Ходить можно
  вверх, вниз, влево и вправо. Верни список клеток от <code>start</code> до <code>goal</code>, включая обе, или
  <code>None</code>, если пути нет. Старт и цель — не горы, но могут совпадать; карта бывает не квадратной.
</p>`;

const NEIGHBOURS = `def neighbours(grid, cell):
    """Соседние клетки, в которые можно шагнуть."""
    row, col = cell
    found = []
    for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] != 0:
            found.append((r, c))
    return found`;

const PATH_TO = `def path_to(cell, parent):
    """Путь от старта до клетки. У старта parent равен None."""
    path = []
    while cell is not None:
        path.append(cell)
        cell = parent[cell]
    return path[::-1]`;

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
  starter: `from collections import deque


def find_path(grid, start, goal):
    queue = deque([start])
    parent = {start: None}  # из какой клетки мы пришли в эту
    while queue:
        cell = queue.popleft()
        # Если это цель, собери путь по parent и верни его.
        # Иначе положи в очередь соседей, которых ещё нет в parent.
    return None
`,
  hints: [
    "У клетки (row, col) четыре соседа. Сосед годится, если 0 <= r < len(grid), 0 <= c < len(grid[0]) и grid[r][c] != 0. Проверка «не меньше нуля» нужна: индекс −1 в Python означает последний элемент.",
    "Записывай parent[сосед] = cell сразу, когда кладёшь соседа в очередь. Тогда ни одна клетка не попадёт в неё дважды.",
    "Путь собирают с конца: цель, parent[цель] и так далее до None. Потом список разворачивают.",
  ],
  solution: `from collections import deque


${NEIGHBOURS}


${PATH_TO}


def find_path(grid, start, goal):
    queue = deque([start])
    parent = {start: None}
    while queue:
        cell = queue.popleft()
        if cell == goal:
            return path_to(goal, parent)
        for near in neighbours(grid, cell):
            if near not in parent:
                parent[near] = cell
                queue.append(near)
    return None
`,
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
  starter: `from heapq import heappop, heappush


${NEIGHBOURS}


${PATH_TO}


def find_path(grid, start, goal):
    g = {start: 0}  # цена лучшего известного пути до клетки
    parent = {start: None}
    queue = [(0, start)]
    while queue:
        _, cell = heappop(queue)
        if cell == goal:
            return path_to(goal, parent)
        # Для каждого соседа посчитай цену пути через cell.
        # Если она лучше известной, запомни её и положи соседа в очередь.
    return None
`,
  hints: [
    "Цена пути до соседа (r, c) через клетку cell равна g[cell] + grid[r][c].",
    "heappop достаёт наименьшую пару, а пары сравниваются по первому элементу. Поэтому клади (цена, клетка), а не наоборот.",
    "Если соседа нет в g или новая цена меньше g[сосед], обнови g и parent и вызови heappush.",
  ],
  solution: `from heapq import heappop, heappush


${NEIGHBOURS}


${PATH_TO}


def find_path(grid, start, goal):
    g = {start: 0}
    parent = {start: None}
    queue = [(0, start)]
    while queue:
        _, cell = heappop(queue)
        if cell == goal:
            return path_to(goal, parent)
        for near in neighbours(grid, cell):
            cost = g[cell] + grid[near[0]][near[1]]
            if near not in g or cost < g[near]:
                g[near] = cost
                parent[near] = cell
                heappush(queue, (cost, near))
    return None
`,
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
  starter: `from heapq import heappop, heappush


${NEIGHBOURS}


${PATH_TO}


def h(cell, goal):
    """Оценка остатка: не больше, чем стоит путь от cell до goal."""
    return 0


def find_path(grid, start, goal):
    g = {start: 0}
    parent = {start: None}
    queue = [(h(start, goal), start)]
    # Доставай клетку с наименьшим f = g + h, пока не достанешь цель.
    return None
`,
  hints: [
    "Возьми свой алгоритм Дейкстры и поменяй только приоритет: g соседа плюс h соседа. В словаре g оценки быть не должно.",
    "До цели не меньше abs(разность строк) + abs(разность столбцов) шагов. Сколько стоит самый дешёвый шаг?",
    "Шаг по дороге стоит 0.5, поэтому честная оценка — половина этого числа шагов. И если к клетке в очереди нашёлся путь дешевле, положи её туда ещё раз.",
  ],
  solution: `from heapq import heappop, heappush


${NEIGHBOURS}


${PATH_TO}


def h(cell, goal):
    """Шагов не меньше, чем по пустой карте, и каждый не дешевле дороги."""
    return 0.5 * (abs(cell[0] - goal[0]) + abs(cell[1] - goal[1]))


def find_path(grid, start, goal):
    g = {start: 0}
    parent = {start: None}
    queue = [(h(start, goal), start)]
    while queue:
        _, cell = heappop(queue)
        if cell == goal:
            return path_to(goal, parent)
        for near in neighbours(grid, cell):
            cost = g[cell] + grid[near[0]][near[1]]
            if near not in g or cost < g[near]:
                g[near] = cost
                parent[near] = cell
                heappush(queue, (cost + h(near, goal), near))
    return None
`,
};
