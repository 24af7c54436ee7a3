// What a search stands on: the heap, and the labels of components.

import { html } from "lit";
import { NEIGHBOURS } from "../../growing/stages";
import type { ProgramTaskText } from "./text";

export const heap: ProgramTaskText = {
  id: "heap",
  title: "Своя куча",
  summary: "Напиши очередь с приоритетом без heapq.",
  statement: html`<p>
      Напиши две функции, не пользуясь <code>heapq</code>. <code>push(heap, x)</code> добавляет <code>x</code> в список
      <code>heap</code>, а <code>pop(heap)</code> убирает из него наименьший элемент и возвращает его.
    </p>
    <p>
      После каждого вызова в списке должно выполняться правило кучи: <code>heap[i]</code> не больше двух элементов под ним,
      <code>heap[2*i + 1]</code> и <code>heap[2*i + 2]</code>. Элементы могут повторяться; из пустой кучи не достают.
      Один вызов должен делать порядка log n сравнений, так что сортировка не подойдёт.
    </p>`,
  example: {
    call: "heap = []\nfor x in 5, 2, 7, 1:\n    push(heap, x)\npop(heap), heap",
    result: "(1, [2, 5, 7])",
    input: { operations: [5, 2, 7, 1, null] },
  },
  starter: `def push(heap, x):
    heap.append(x)


def pop(heap):
    least = heap[0]
    last = heap.pop()
    return least
`,
  todo: "В push поднимай x, пока он меньше элемента над ним. В pop, если куча не опустела, поставь last в корень и опускай его.",
  hints: [
    "Над элементом heap[i] стоит heap[(i - 1) // 2]. Над корнем, heap[0], ничего нет.",
    "Опуская элемент, меняй его с меньшим из тех, что под ним. Их может быть два, один или ни одного.",
    "Если в куче был один элемент, после heap.pop() она пуста, и ставить в корень нечего.",
  ],
  solution: `def push(heap, x):
    heap.append(x)
    i = len(heap) - 1
    while i > 0 and heap[i] < heap[(i - 1) // 2]:
        parent = (i - 1) // 2
        heap[i], heap[parent] = heap[parent], heap[i]
        i = parent


def pop(heap):
    least = heap[0]
    last = heap.pop()
    if heap:
        heap[0] = last
    i = 0
    while 2 * i + 1 < len(heap):
        child = 2 * i + 1
        if child + 1 < len(heap) and heap[child + 1] < heap[child]:
            child += 1
        if heap[i] <= heap[child]:
            break
        heap[i], heap[child] = heap[child], heap[i]
        i = child
    return least
`,
};

export const labels: ProgramTaskText = {
  id: "labels",
  title: "Метки компонент",
  summary: "Узнай без поиска, между какими клетками есть путь.",
  statement: html`<p>
      Напиши функцию <code>labels(grid)</code>. Карта <code>grid</code> — список списков: 0 — гора, по другим клеткам
      можно ходить вверх, вниз, влево и вправо.
    </p>
    <p>
      Верни таблицу того же размера. На горах в ней стоит −1, а в остальных клетках — номера компонент: у двух клеток
      номер одинаков тогда и только тогда, когда между ними есть путь. Нумеровать компоненты можно как угодно.
    </p>`,
  example: {
    call: "grid = [[1, 0, 3],\n        [1, 0, 1],\n        [0, 5, 0]]\nlabels(grid)",
    result: "[[0, -1, 1], [0, -1, 1], [-1, 2, -1]]",
    input: {
      grid: [
        [1, 0, 3],
        [1, 0, 1],
        [0, 5, 0],
      ],
    },
  },
  starter: `${NEIGHBOURS}def labels(grid):
    rows, cols = len(grid), len(grid[0])
    label = [[-1] * cols for _ in range(rows)]
    return label
`,
  todo: "Находи проходимую клетку без метки и помечай всю её компоненту новым номером, пока такие клетки не кончатся.",
  hints: [
    "Иди по всем клеткам подряд. Проходимая клетка, у которой ещё стоит −1, начинает новую компоненту.",
    "Компоненту обходят тем же поиском, только без цели: клади соседей в список и сразу ставь им метку.",
    "Соседей даёт neighbours(grid, cell). Клади в список только тех, у кого метка ещё −1.",
  ],
  solution: `${NEIGHBOURS}def fill(grid, label, start, number):
    label[start[0]][start[1]] = number
    stack = [start]
    while stack:
        for r, c in neighbours(grid, stack.pop()):
            if label[r][c] == -1:
                label[r][c] = number
                stack.append((r, c))


def labels(grid):
    rows, cols = len(grid), len(grid[0])
    label = [[-1] * cols for _ in range(rows)]
    count = 0
    for row in range(rows):
        for col in range(cols):
            if grid[row][col] != 0 and label[row][col] == -1:
                fill(grid, label, (row, col), count)
                count += 1
    return label
`,
};
