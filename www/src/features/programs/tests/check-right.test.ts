import type { ProgramTask } from "astar-wasm";
import { describe, expect, test } from "vitest";
import { checked, corpusOf, sourceOf, taskOf } from "../../../../tests/unit/support/programs";
import { PROGRAM_TASKS } from "../check/tasks";

const RIGHT = PROGRAM_TASKS.flatMap(({ id }) => [`${id}/solution`, ...corpusOf(id)]);

test.for(RIGHT)("%s passes", async (name) => {
  const { verdict, message } = await checked(taskOf(name), sourceOf(name));
  expect(verdict, message).toBe("right");
  expect(message.includes("Второй вызов подряд")).toBe(name === "bfs/global-state");
});

const STARTERS: Record<ProgramTask, [verdict: string, message: string]> = {
  bfs: ["wrong", "На карте 1×2 программа отвечает, что пути нет, а он есть и стоит 1."],
  dijkstra: ["wrong", "На карте 1×2 программа отвечает, что пути нет, а он есть и стоит 1."],
  heap: ["wrong", "После вызова push([2], 1) список стал [2, 1], и правило кучи нарушено"],
  astar: ["wrong", "На карте 1×2 программа отвечает, что пути нет, а он есть и стоит 1."],
  labels: ["wrong", "стоит −1, как у горы"],
  reopen: ["wrong", "нужно переоткрытие"],
  puzzle: ["partly", "твоя оценка слабее"],
};

test.for(PROGRAM_TASKS)("the starter of $id fails sensibly", async ({ id, starter }) => {
  const { verdict, message } = await checked(id, starter);
  expect([verdict, message]).toEqual([STARTERS[id][0], expect.stringContaining(STARTERS[id][1])]);
});

const SORTED = "def push(heap, x):\n    heap.append(x)\n    heap.sort()\ndef pop(heap):\n    return heap.pop(0)";
const EVERY_PATH = `def find_path(grid, start, goal, path=()):
    path += (start,)
    if start == goal:
        return list(path)
    r, c = start
    near = [(i, j) for i, j in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)) if 0 <= i < len(grid) and 0 <= j < len(grid[0])]
    found = [find_path(grid, (i, j), goal, path) for i, j in near if grid[i][j] and (i, j) not in path]
    return min(filter(None, found), key=len, default=None)`;
const puzzle = (...edits: [string, string][]): string => sourceOf("puzzle/solution", edits);
const inBfs = (body: string): string => `def find_path(grid, start, goal):\n    ${body}`;

describe("other verdicts", () => {
  // biome-ignore format: a row for each program
  const cases: [name: string, task: ProgramTask, source: string, verdict: string, message: string][] = [
    ["Dijkstra for A*", "astar", sourceOf("dijkstra/solution"), "partly", "алгоритма Дейкстры"],
    ["Dijkstra that never stops early", "astar", sourceOf("dijkstra/flat-entries"), "partly", "алгоритма Дейкстры"],
    ["a scanned Dijkstra", "astar", sourceOf("astar/scanned-nodes", [["0.5 * (", "0 * ("]]), "partly", "алгоритма Дейкстры"],
    ["a weak estimate", "astar", sourceOf("astar/solution", [["0.5 * (", "0.25 * ("]]), "right", "прошла"],
    ["the parent's estimate only shifts priorities", "astar", sourceOf("astar/solution", [["h(near, goal), near", "h(cell, goal), near"]]), "right", "прошла"],
    ["an estimate to another cell misleads, but is consistent", "astar", sourceOf("astar/solution", [["0] - goal[0]", "0] - goal[1]"], ["1] - goal[1]", "1] - goal[0]"]]), "partly", "Дейкстры"],
    ["h is ignored", "reopen", sourceOf("reopen/solution", [["cost + h[near]", "cost"]]), "partly", "Добавь h"],
    ["h is called", "reopen", sourceOf("reopen/solution", [["h[near]", "h(near)"]]), "right", "прошла"],
    ["a sorted list", "heap", SORTED, "partly", "вызов push делает в среднем"],
    ["heapq", "heap", "import heapq\ndef push(heap, x):\n    heapq.heappush(heap, x)\ndef pop(heap):\n    return heapq.heappop(heap)", "wrong", "В строке 3 вызывается heapq"],
    ["heapq renamed", "heap", "from heapq import heappush as push, heappop as pop", "wrong", "Вместо твоей функции вызывается heapq"],
    ["the blank is counted", "puzzle", puzzle(["tile != 0", "True"], ["tile - 1", "(tile - 1) % 9"]), "wrong", "Пустое место посчитано"],
    ["one position is overestimated", "puzzle", puzzle(["return total", "return 32 if tiles == (8, 6, 7, 2, 5, 4, 3, 0, 1) else total"]), "wrong", "равна 32, а собирается она за 31 ход. Позиций с завышенной оценкой: 1."],
    ["an inconsistent estimate", "puzzle", puzzle(["return total", "return total if tiles[4] else 0"]), "partly", "не согласована"],
    ["no estimate", "puzzle", puzzle(["return total", "print(total)"]), "wrong", "вернула None"],
    ["a slow start", "bfs", sourceOf("bfs/solution", [["    queue = deque", "    for _ in range(100_000):\n        pass\n    queue = deque"]]), "right", "медленно"],
    ["every path is tried", "bfs", EVERY_PATH, "partly", "Возможно, она просто очень медленная"],
    ["an endless loop", "bfs", inBfs("while True: pass"), "wrong", "зациклилась: цикл в строке 2"],
    ["a counter for ever", "bfs", inBfs("n = 0\n    while n >= 0:\n        n += 1"), "wrong", "не остановилась: цикл в строке 3"],
    ["endless recursion", "bfs", inBfs("return find_path(grid, start, goal)"), "wrong", "вложенных вызовов"],
    ["input()", "bfs", inBfs("return input()"), "wrong", "ввода с клавиатуры"],
    ["a misspelt import", "bfs", `import heapqq\n${inBfs("heapqq.heapify([])")}`, "wrong", "Строка 1"],
    ["a syntax error", "bfs", inBfs("return (1"), "unreadable", "Строка 2"],
    ["another name", "bfs", "def search(grid, start, goal): pass", "unreadable", "нет функции find_path(grid, start, goal); есть search"],
    ["other parameters", "bfs", "def find_path(grid): pass", "unreadable", "другие параметры"],
    ["nothing", "heap", "", "unreadable", "нет функции push(heap, x)."],
  ];
  test.for(cases)("%s", async ([, task, source, verdict, part]) => {
    const result = await checked(task, source);
    expect([result.verdict, result.message.replaceAll("\u00a0", " ")]).toEqual([
      verdict,
      expect.stringContaining(part),
    ]);
    expect(result.message).not.toContain("Второй вызов");
  });
});
