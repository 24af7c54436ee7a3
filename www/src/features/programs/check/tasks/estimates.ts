// The second lesson's tasks: living with an inconsistent estimate, and making a consistent one.

import { html } from "lit";
import type { ProgramTaskText } from "./text";

export const reopen: ProgramTaskText = {
  id: "reopen",
  title: "A* с переоткрытием",
  summary: "Найди самый дешёвый путь в графе, даже если оценка не согласована.",
  statement: html`<p>
      Напиши функцию <code>find_path(graph, h, start, goal)</code>. Граф ориентированный: <code>graph[u][v]</code> —
      положительный вес ребра из <code>u</code> в <code>v</code>; каждая вершина есть среди ключей. Оценка
      <code>h[v]</code> допустима, то есть не больше настоящего остатка, но может быть не согласована.
    </p>
    <p>
      Верни самый дешёвый путь — список вершин от <code>start</code> до <code>goal</code>, включая обе, — или
      <code>None</code>, если пути нет. Оценка должна сокращать поиск.
    </p>`,
  example: {
    call: `graph = {"S": {"A": 1, "B": 3}, "A": {"B": 1}, "B": {"G": 3}, "G": {}}
h = {"S": 0, "A": 4, "B": 0, "G": 0}
find_path(graph, h, "S", "G")`,
    result: "['S', 'A', 'B', 'G']",
    input: {
      graph: { S: { A: 1, B: 3 }, A: { B: 1 }, B: { G: 3 }, G: {} },
      h: { S: 0, A: 4, B: 0, G: 0 },
      start: "S",
      goal: "G",
    },
  },
  starter: `from heapq import heappop, heappush


def find_path(graph, h, start, goal):
    g = {start: 0}
    closed = set()
    queue = [(h[start], [start])]
    while queue:
        _, path = heappop(queue)
        vertex = path[-1]
        if vertex == goal:
            return path
        closed.add(vertex)
        for near, weight in graph[vertex].items():
            if near in closed:
                continue
            cost = g[vertex] + weight
            if near not in g or cost < g[near]:
                g[near] = cost
                heappush(queue, (cost + h[near], path + [near]))
    return None
`,
  todo: "В редакторе — A* для согласованной оценки. Здесь он ошибается: найди ошибку и исправь. Его очередь — готовая куча из модуля heapq: heappush кладёт в неё запись, heappop достаёт наименьшую.",
  hints: [
    "Пройди пример по шагам. С каким g вершина B раскрыта в первый раз и какой путь к ней находится потом?",
    "При несогласованной оценке раскрытая вершина может получить путь дешевле. Тогда её нужно вернуть в очередь и раскрыть снова.",
    "Множество closed не нужно: от зацикливания уже защищает условие cost < g[near].",
  ],
  solution: `from heapq import heappop, heappush


def find_path(graph, h, start, goal):
    g = {start: 0}
    queue = [(h[start], 0, [start])]
    while queue:
        _, spent, path = heappop(queue)
        vertex = path[-1]
        if spent > g[vertex]:
            continue  # запись устарела: есть путь дешевле
        if vertex == goal:
            return path
        for near, weight in graph[vertex].items():
            cost = spent + weight
            if near not in g or cost < g[near]:
                g[near] = cost
                heappush(queue, (cost + h[near], cost, path + [near]))
    return None
`,
};

export const puzzle: ProgramTaskText = {
  id: "puzzle",
  title: "Оценка для «восьмёрки»",
  summary: "Придумай честную оценку и проверь её на всех 181 440 позициях.",
  statement: html`<p>
      Напиши функцию <code>estimate(tiles)</code> — оценку числа ходов до конца в головоломке 3×3.
      <code>tiles</code> — кортеж из девяти чисел, строка за строкой; 0 — пустое место. Собранная позиция —
      <code>(1, 2, 3, 4, 5, 6, 7, 8, 0)</code>.
    </p>
    <p>
      Оценка должна быть допустимой (не больше настоящего числа ходов), согласованной (за ход меняется не больше чем
      на 1) и не слабее суммы расстояний плиток до их мест. Чем меньше позиций раскроет с ней A*, тем лучше.
    </p>`,
  example: {
    call: "estimate((1, 2, 3,\n          0, 5, 6,\n          4, 7, 8))",
    result: "3",
    input: { tiles: [1, 2, 3, 0, 5, 6, 4, 7, 8] },
  },
  starter: `def estimate(tiles):
    total = 0
    for place, tile in enumerate(tiles):
        if tile != 0 and tile != place + 1:
            total += 1
    return total
`,
  todo: "Заготовка считает, сколько плиток стоит не на месте. Эта оценка честная, но слабая: усиль её.",
  hints: [
    "За ход одна плитка сдвигается на одну клетку. Сколько ходов нужно каждой плитке, если ей никто не мешает?",
    "Место с номером place — это строка place // 3 и столбец place % 3. Плитка tile должна стоять на месте tile - 1. Пустое место не считай: оно не плитка.",
    "Можно и сильнее. Если две плитки стоят в своей строке, но в обратном порядке, одной придётся выйти из строки и вернуться: это ещё два хода. Осторожно, когда таких плиток три.",
  ],
  solution: `def estimate(tiles):
    total = 0
    for place, tile in enumerate(tiles):
        if tile != 0:
            home = tile - 1
            total += abs(place // 3 - home // 3) + abs(place % 3 - home % 3)
    return total
`,
};
