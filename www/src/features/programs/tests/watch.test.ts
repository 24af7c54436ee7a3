import type { WatchFrame } from "astar-wasm";
import { expect, test } from "vitest";
import { corpusFile } from "../../../../tests/unit/support/programs";
import { systemPython } from "../../../../tests/unit/support/python";
import { PROGRAM_TASKS, programTask } from "../check/tasks";
import { exampleOf } from "../watch/examples";
import { shownLayers } from "../watch/layers";
import { type Replay, record, WatchedRun } from "../watch/replay";
import { tellStep } from "../watch/story";

const python = systemPython();

/** Cells 0 to 5; the middle of the top row is a mountain. */
const SMALL: Replay = {
  call: "grid = [[1, 0, 1], [1, 3, 1]]\nfind_path(grid, (0, 0), (0, 2))",
  entries: ["find_path"],
  map: {
    grid: [
      [1, 0, 1],
      [1, 3, 1],
    ],
    start: [0, 0],
    goal: [0, 2],
  },
};

async function watch(source: string, replay = SMALL) {
  const watched = await record(python, source, replay);
  const run = new WatchedRun(watched.recording ?? "", replay);
  const frames = Array.from({ length: Math.min(run.summary.lastStep + 1, 3000) }, (_, step) => run.handle.frame(step));
  return { ...watched, run, frames, end: run.handle.frame(run.summary.lastStep) };
}

const solution = (task: string): string => programTask(task)?.solution ?? "";
const rolesIn = ({ layers }: WatchFrame) => Object.fromEntries(layers.map(({ name, role }) => [name, role]));
const marksOf = ({ layers }: WatchFrame, name: string) => layers.find((layer) => layer.name === name)?.marks ?? [];

test("a dict of numbers, a dict of cells and a heap are numbers, arrows and a queue", async () => {
  const { run, end } = await watch(corpusFile("dijkstra/usual.py") ?? "");
  expect(rolesIn(end)).toEqual({ g: "numbers", parent: "arrows", queue: "queue" });
  expect(marksOf(end, "g").map(({ node, number }) => [node, number])).toEqual([
    [0, 0],
    [3, 1],
    [4, 4],
    [5, 5],
    [2, 6],
  ]);
  expect(marksOf(end, "parent").map(({ to }) => to)).toEqual([undefined, 0, 3, 4, 5]);
  expect(run.summary.takings.map((step) => run.handle.frame(step).taken)).toEqual([1, 2, 3, 4, 5]);
  expect(run.summary.resultLayer?.marks.map(({ node }) => node)).toEqual([0, 3, 4, 5, 2]);
  expect(tellStep(run, end, undefined)).toBe("Программа вернула [(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]");
});

test("roles come from what a variable holds, in classes, tables and under Russian names", async () => {
  const { end, frames } = await watch(`
from queue import PriorityQueue
ХОДЫ = [(0, 1), (1, 0), (0, -1), (-1, 0)]
class Узел:
    def __init__(self, место, откуда):
        self.место, self.откуда = место, откуда
    def __lt__(self, other):
        return False
class Поиск:
    def __init__(self, grid):
        self.ждут = PriorityQueue()
        self.были = set()
        self.цена = [[float("inf")] * 3 for _ in grid]
        self.видели = [[False] * 3 for _ in grid]
def find_path(grid, start, goal):
    п = Поиск(grid)
    п.ждут.put((0, Узел(start, None)))
    while not п.ждут.empty():
        d, узел = п.ждут.get()
        r, c = узел.место
        п.были.add(узел.место)
        п.цена[r][c] = d
        п.видели[r][c] = True
        for dr, dc in ХОДЫ:
            nr, nc = r + dr, c + dc
            if 0 <= nr < 2 and 0 <= nc < 3 and grid[nr][nc] and (nr, nc) not in п.были:
                п.ждут.put((d + grid[nr][nc], Узел((nr, nc), узел)))
`);
  expect(rolesIn(end)).toEqual({ "п.ждут": "queue", "п.были": "shading", "п.цена": "numbers", "п.видели": "shading" });
  expect(marksOf(end, "п.цена").map(({ number }) => number)).toEqual([0, undefined, 6, 1, 4, 5]);
  expect(marksOf(end, "п.видели").map(({ node }) => node)).toEqual([0, 2, 3, 4, 5]);
  const reading = frames.find(({ line }) => line === 27) as WatchFrame;
  expect(rolesIn(reading)).toMatchObject({ узел: "cell", "r, c": "cell", "nr, nc": "cell" });
  expect(marksOf(reading, "nr, nc")).toMatchObject([{ node: 3 }]);
});

test.each([
  ["a cost and two numbers", "(9, *start)", "(9, 1, 0)"],
  ["a path so far", "[start]", "[start, (1, 0)]"],
  ["a cost and a path", "(0, [start])", "(1, [start, (1, 0)])"],
  ["a cell and its parent", "(0.5, start, None)", "(1.5, (1, 0), start)"],
])("an entry of a queue may be %s", async (_, first, second) => {
  const { end } = await watch(`def find_path(grid, start, goal):\n q = [${first}]\n q.pop()\n q.append(${second})`);
  expect([rolesIn(end).q, marksOf(end, "q").map(({ node }) => node), end.taken]).toEqual(["queue", [3], 1]);
});

test("entries that can be read in two ways are not drawn", async () => {
  const { end } = await watch("def find_path(grid, start, goal):\n q = [(0, 0, 0)]\n q.pop()\n q.append((1, 1, 0))");
  expect(end.layers).toEqual([]);
});

test("reads, changes and output belong to their steps", async () => {
  const source = "def find_path(grid, start, goal):\n a = grid[1][1]\n print('да')\n b = grid[0][-1]\n grid[0][3]";
  const { run, frames, failure, output } = await watch(source);
  expect(frames.map((frame) => tellStep(run, frame, failure).replaceAll("\u00a0", " "))).toEqual([
    "Сейчас выполнится строка 2. Читается клетка (1, 1).",
    "Сейчас выполнится строка 3. Только что изменилось: a.",
    "Сейчас выполнится строка 4. Читается [0][−1]: отрицательный индекс Python считает с конца, и это клетка (0, 2).",
    "Сейчас выполнится строка 5. Читается [0][3], а такой клетки на карте нет. Только что изменилось: b.",
    "Строка 5: элемента с таким номером нет. Номера идут от 0 до длины минус один.",
  ]);
  expect([output, frames.map(({ printed }) => printed)]).toEqual(["да\n", [0, 0, 3, 3, 3]]);
});

test("the grid is drawn only once she has written into it", async () => {
  const { frames } = await watch("def find_path(grid, start, goal):\n x = 1\n grid[1][0] = 7\n return None");
  expect(frames.map((frame) => rolesIn(frame).grid)).toEqual([undefined, undefined, "numbers", "numbers"]);
});

test("an endless loop is recorded up to the limit, and ends at its line", async () => {
  const { run, end, failure } = await watch("def find_path(grid, start, goal):\n while True:\n  pass");
  // A busy machine may reach the time limit first.
  expect(run.summary.lastStep).toBeLessThanOrEqual(20_000);
  expect(tellStep(run, end, failure)).toMatch(
    /^Записаны только первые шаги: [\d\s]+\. Строка 2: этот цикл бесконечный/,
  );
});

test("values that are cyclic, huge or hostile to printing do not stop the recorder", async () => {
  const { end, failure } = await watch(`
class Odd:
    __slots__ = ("n",)
    def __repr__(self): raise ValueError
    def __eq__(self, other): raise ValueError
def find_path(grid, start, goal):
    loop = []
    loop.append(loop)
    big, long, odd = 10 ** 5000, list(range(100000)), [Odd()]
    text = "\\ud800<b>"
    return None
`);
  const texts = Object.fromEntries(end.scopes[0].variables.map(({ name, text }) => [name, text]));
  expect(failure).toBeUndefined();
  expect(texts).toMatchObject({ big: "<int>", odd: "[<Odd>]", text: "'\\ud800<b>'" });
  expect(texts.long).toMatch(/^\[0, 1, 2, .*…$/);
});

test("the last variable that she switches on has the cell's one number", async () => {
  const { end } = await watch("def find_path(grid, start, goal):\n g = {start: 0}\n f = {start: 2}");
  const shown = (...choices: [string, boolean][]) => shownLayers(end.layers, new Map(choices)).map(({ name }) => name);
  expect([shown(), shown(["f", true]), shown(["g", false])]).toEqual([["g"], ["f"], ["f"]]);
});

test("the heap, the graph, the labels and the tiles are found in their calls", async () => {
  const heap = await watch(solution("heap"), exampleOf("heap"));
  expect([heap.run.summary.result, heap.end.heap?.map(({ text }) => text)]).toEqual([
    "[1, 3, 4]",
    ["5", "6", "8", "9"],
  ]);

  const reopen = await watch(solution("reopen"), exampleOf("reopen"));
  const names = reopen.run.summary.resultLayer?.marks.map(({ node }) => reopen.run.nameOf(node));
  expect([names, rolesIn(reopen.end)]).toEqual([["s", "a", "b", "c", "t"], { g: "numbers", queue: "queue" }]);

  const labels = await watch(solution("labels"), exampleOf("labels"));
  expect(labels.run.summary.resultLayer?.marks.slice(0, 7).map(({ number }) => number)).toEqual([
    0, 0, -1, 1, 1, -1, 2,
  ]);

  const puzzle = await watch(solution("puzzle"), exampleOf("puzzle"));
  expect(puzzle.run.summary.tiles).toEqual([4, 1, 3, 7, 0, 5, 8, 2, 6]);
});

test.each(PROGRAM_TASKS.map(({ id, starter }) => [id, starter] as const))(
  "the starter of %s can be watched",
  async (id, starter) => {
    expect((await watch(starter, exampleOf(id))).frames[0].line).toBeGreaterThan(0);
  },
);
