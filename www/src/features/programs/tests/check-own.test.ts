import { readFileSync } from "node:fs";
import type { Conventions } from "astar-wasm";
import { expect, test } from "vitest";
import { checkedOwn, sourceOf } from "../../../../tests/unit/support/programs";
import { failuresOf, type Result } from "../check/result";

function rulesOf({ report: { conventions }, message }: Result): Conventions {
  if (!conventions) throw new Error(message);
  return conventions;
}

const roles = (uses: Conventions["parameters"]): string => uses.map(({ role }) => role).join(" ");

// biome-ignore format: a row for each program
const FOUND: [name: string, parameters: string, globals: string, rules: object][] = [
  ["own/game-xy", "start goal", "rows cols map", { isXy: true, rows: "strings", wall: '"#"', result: { isReversed: true, hasStart: false } }],
  ["own/numpy-diagonals", "map start goal", "", { rows: "array", wall: "1", diagonals: { cost: Math.SQRT2, sides: 0 }, result: { part: 0 } }],
  ["own/olympiad", "startFirst startSecond goalFirst goalSecond", "map cols rows", { wall: "1", result: { kind: "cost" } }],
  ["own/class-with-walls", "cols rows walls start goal", "", { method: "search", isXy: true, result: { kind: "parents", part: 0 } }],
  ["own/point-objects", "start goal map hers", "", { cellClass: "Point", isXy: true, open: undefined, wall: "0", result: { part: 1 } }],
  ["own/corner-to-corner", "map", "", { open: undefined, wall: undefined, result: { kind: "cost", hasStart: true } }],
  ["own/marks-and-print", "map", "", { marks: ['"S"', '"E"'], wall: '"X"', result: { isPrinted: true } }],
  ["own/globals-only", "", "side goal map start", { result: { kind: "cost", hasStart: true } }],
  ["own/walled-in", "start goal map", "", { hasBorder: true, isXy: true, wall: '"#"' }],
  ["astar/solution", "map start goal", "", { open: undefined, wall: "0", diagonals: undefined }],
  ["bfs/solution", "map start goal", "", { open: "1", wall: "0" }],
  ["dijkstra/flat-entries", "map start goal", "", { open: undefined, wall: "0" }],
];

test.for(FOUND)("%s is understood, and passes", async ([name, parameters, globals, rules]) => {
  const result = await checkedOwn(sourceOf(name));
  const found = rulesOf(result);
  expect([roles(found.parameters), roles(found.globals)]).toEqual([parameters, globals]);
  expect(found).toMatchObject(rules);
  expect(result.verdict, result.message).toBe("right");
});

const causesOf = ({ report }: Result): string[] =>
  failuresOf(report).map(({ situation, cause }) => `${situation} ${cause?.kind}`);

test("a tutorial's two bugs are told apart", async () => {
  const result = await checkedOwn(sourceOf("own/tutorial"));
  expect(rulesOf(result).diagonals).toEqual({ cost: 1, sides: 0 });
  expect(causesOf(result), result.message).toEqual(["ordinary overestimate", "noPath innerContinue"]);
  expect(result.message).toContain("квадрат расстояния");
});

test("a path that is printed, on a map whose size is in constants", async () => {
  const result = await checkedOwn(sourceOf("own/constants-and-print"));
  expect(rulesOf(result)).toMatchObject({ cellClass: "list", wall: "0", result: { isPrinted: true } });
  expect(causesOf(result)).toEqual(["ordinary overestimate", "startIsGoal startIsGoal"]);
});

test("a recursive search gets a dearer path, and no cause", async () => {
  expect(causesOf(await checkedOwn(sourceOf("own/depth-first")))).toEqual(["ordinary undefined"]);
});

test("Manhattan overestimates with diagonals", async () => {
  const manhattan = "g + abs(near[0] - goal[0]) + abs(near[1] - goal[1])";
  const result = await checkedOwn(sourceOf("own/numpy-diagonals", [["g + heuristic(near, goal)", manhattan]]));
  expect(rulesOf(result).diagonals?.cost).toBe(Math.SQRT2);
  expect(result.message).toContain("считает ход по диагонали за два");
});

test("a failure at an edge is not called a dearer path", async () => {
  const result = await checkedOwn(
    sourceOf("astar/stops-on-push", [["    if start == goal:\n        return [start]\n", ""]]),
  );
  expect(causesOf(result)).toEqual(["startIsGoal startIsGoal"]);
  expect(result.message).toContain("На обычных картах ошибок не нашлось");
});

test("confused axes are still found", async () => {
  const result = await checkedOwn(sourceOf("bfs/solution", [["len(grid[0])", "len(grid)"]]));
  expect(causesOf(result)[0]).toBe("ordinary onlySquares");
});

test("a stored correction, that diagonals are allowed, is judged as given", async () => {
  const source = sourceOf("bfs/solution");
  const { conventions } = JSON.parse(
    readFileSync(new URL("../../../../tests/fixtures/own-search-v1.json", import.meta.url), "utf8"),
  );
  const [failure] = failuresOf((await checkedOwn(source, undefined, conventions)).report);
  expect([failure?.fault, failure?.expected]).toEqual([{ kind: "dearer", cost: 2 }, 1]);
});

test("what is not understood gets no verdict", async () => {
  const result = await checkedOwn(
    "import networkx\ndef go(grid, a, b):\n    for row in grid:\n        networkx.Graph()",
  );
  expect([result.verdict, result.line]).toEqual(["unreadable", 1]);
});
