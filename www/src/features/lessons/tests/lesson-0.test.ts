import { readFileSync } from "node:fs";
import { type Algorithm, GraphHandle, MapHandle } from "astar-wasm";
import { expect, test } from "vitest";
import { textOf } from "../../../../tests/unit/support/text";
import { VALLEY } from "../../../lesson/valley";
import { Playback } from "../../../pictures/trace/playback";
import { tellExpansion, ticketsOf } from "../lesson-0/expansion-story";

const { start, goal } = VALLEY;
const valley = MapHandle.open(VALLEY.text);
const search = (algorithm: Algorithm) => valley.search({ start, goal, algorithm });

test("on the lesson's map each search plainly differs from the others", () => {
  const rows = (["bfs", "dijkstra", "greedy", "astar"] as const).map((algorithm) => {
    const { cost, path, expanded } = search(algorithm);
    return [algorithm, cost, path.length - 1, expanded, path.filter((cell) => valley.cost(cell) === 5).length];
  });
  // The cost, the steps, the expansions and the swamps crossed.
  expect(rows).toEqual([
    ["bfs", 37, 17, 209, 3],
    ["dijkstra", 21, 21, 230, 0],
    ["greedy", 45, 17, 28, 5],
    ["astar", 21, 21, 66, 0],
  ]);
  expect(valley.passableCount()).toBe(237);
  expect(3 * search("astar").expanded).toBeLessThanOrEqual(search("dijkstra").expanded);
  const pocket = 5 * valley.cols + 13;
  expect(new Playback(valley, { start, goal, algorithm: "greedy" }).run.order()).toContain(pocket);
  expect(search("greedy").path).not.toContain(pocket);
});

test("an expansion is told with its own numbers", () => {
  const told = (playback: Playback, count: number, tickets?: Map<number, number>) =>
    textOf(tellExpansion(playback, count, tickets));
  const map = MapHandle.open(".......\n..sf...\n..f....");
  const on = (algorithm: Algorithm) => new Playback(map, { start: 7, goal: 13, algorithm });
  const wave = on("bfs");
  expect(told(wave, 1, ticketsOf(wave))).toBe(
    "Подошла очередь клетки 1: раскрываем её. Новые соседи встают в конец с номерами 2, 3 и 4.",
  );
  expect(told(wave, 5)).toBe("Волна ушла от отряда на 2 шага.");
  expect(told(on("astar"), 2)).toBe(
    "Раскрываем клетку с наименьшим f = 1 + 5 = 6. В кучу попадают соседи с f = 8 и 10.",
  );
  expect(told(on("greedy"), 99)).toContain("6 шагов, цена 12");
  const roads = GraphHandle.open("А -> Б 2; А -> В 7; Б -> В 3; В -> Г 2");
  expect(told(new Playback(roads, { start: 0, goal: 3, algorithm: "dijkstra" }), 2)).toBe(
    "Раскрываем Б: у неё наименьшее g = 2. До В нашёлся путь дешевле: g = 5 вместо 7.",
  );
});

test("no term is used before the place that explains it", () => {
  const markup = readFileSync(new URL("../../../../lessons/lesson-0.html", import.meta.url), "utf8");
  const body = markup.slice(markup.indexOf("<section")).replace(/<(?!\/?b>)[^>]+>/g, "");
  for (const stem of ["раскры", "очеред", "родител", "куч", "граф", "вершин", "эвристик", "манхэттен", "жадн"]) {
    const first = body.toLowerCase().indexOf(stem);
    expect(body.slice(first - 3, first), stem).toBe("<b>");
  }
});
