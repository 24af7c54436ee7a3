// What each task is watched on: a map of its own, or one of her works from the lab.

import { type Algorithm, type GraphData, MapHandle } from "astar-wasm";
import { InputError } from "../../../engine/problems";
import { openWork } from "../../../works/open";
import type { Work } from "../../../works/work";
import type { ProgramTaskText } from "../check/tasks";
import type { Cell, Replay, ReplayMap } from "./replay";

type TaskId = ProgramTaskText["id"];

export const MOST_CELLS = 4096;
export const MOST_VERTICES = 60;

const COSTS: Record<string, number> = { ".": 1, f: 3, s: 5, r: 0.5, "#": 0 };

function drawn(rows: string): ReplayMap {
  const grid = rows.split(" ").map((row) => [...row].map((letter) => COSTS[letter] ?? 1));
  return { grid, start: [4, 1], goal: [1, 6] };
}

const MAPS = {
  bfs: drawn("........ ..###... ....#.#. .##.#... ....#.#. ........"),
  dijkstra: drawn("........ ..ffs... ..fss#.. ..ffs#.. ...ff... ........"),
  astar: drawn("........ ..ffs..r ..fss#.r ..ffs#.r ...ff..r .rrrrrrr"),
  labels: { grid: drawn("..#..#. .##..#. #..#### #.#..#. ..#..#.").grid },
};

const GRAPH = `graph = {"s": {"a": 1, "b": 4}, "a": {"b": 1}, "b": {"c": 2}, "c": {"t": 4}, "t": {}}
h = {"s": 0, "a": 7, "b": 0, "c": 1, "t": 0}
find_path(graph, h, "s", "t")`;

const HEAP = `heap = []
for x in [5, 8, 3, 9, 6, 1, 4]:
    push(heap, x)
[pop(heap), pop(heap), pop(heap)]`;

/** The engine's search that runs beside hers. */
export const ALGORITHMS: Partial<Record<TaskId, Algorithm>> = {
  bfs: "bfs",
  dijkstra: "dijkstra",
  astar: "astar",
  reopen: "astar",
};

/** The kind of work from the lab that a task can be watched on. */
export function workKindOf(task: TaskId): Work["kind"] | undefined {
  if (task === "reopen") return "graph";
  return task in MAPS ? "map" : undefined;
}

export function exampleOf(task: TaskId): Replay {
  switch (task) {
    case "heap":
      return { call: HEAP, entries: ["push", "pop"] };
    case "reopen":
      return { call: GRAPH, entries: ["find_path"] };
    case "puzzle":
      return { call: "estimate((4, 1, 3, 7, 0, 5, 8, 2, 6))", entries: ["estimate"] };
    default:
      return onMap(MAPS[task]);
  }
}

/** Throws what the engine refuses, or `InputError` for a work that does not suit. */
export function replayOfWork(task: TaskId, work: Work): Replay {
  if (work.kind === "graph") return onGraph(graphOfWork(work), work);
  const map = mapOfWork(work);
  if (task === "labels") return onMap({ grid: map.grid });
  if ([map.start, map.goal].some((cell) => cell && !map.grid[cell[0]]?.[cell[1]])) {
    throw new InputError("На этой карте старт или цель стоит на горе, а в задаче так не бывает.");
  }
  return onMap(task === "bfs" ? { ...map, grid: map.grid.map((row) => row.map(Math.sign)) } : map);
}

export function mapOfWork(work: Work): ReplayMap {
  const { world } = openWork(work);
  try {
    if (!(world instanceof MapHandle) || world.rows * world.cols > MOST_CELLS) {
      throw new InputError(`По шагам можно смотреть карты не больше ${MOST_CELLS} клеток, например 64 × 64.`);
    }
    const { rows, cols } = world;
    const cellAt = (cell: number): Cell => [Math.floor(cell / cols), cell % cols];
    const rowAt = (_: unknown, row: number): number[] =>
      Array.from({ length: cols }, (_, col) => world.cost(row * cols + col));
    return { grid: Array.from({ length: rows }, rowAt), start: cellAt(work.start), goal: cellAt(work.goal) };
  } finally {
    world.free();
  }
}

function graphOfWork(work: Work): GraphData {
  const { world, graph } = openWork(work);
  world.free();
  if (graph && graph.vertices.length <= MOST_VERTICES) return graph;
  throw new InputError(`По шагам можно смотреть графы не больше ${MOST_VERTICES} вершин.`);
}

function onMap(map: ReplayMap): Replay {
  const { grid, start, goal } = map;
  const data = `grid = [${grid.map((row) => `[${row.join(", ")}]`).join(",\n        ")}]`;
  if (!start || !goal) return { call: `${data}\nlabels(grid)`, entries: ["labels"], map };
  return { call: `${data}\nfind_path(grid, (${start.join(", ")}), (${goal.join(", ")}))`, entries: ["find_path"], map };
}

/** A JSON string is a Python string too, so a name stays text. */
function onGraph({ vertices, edges }: GraphData, { start, goal }: Work): Replay {
  const name = (vertex: number): string => JSON.stringify(vertices[vertex]?.name);
  const dictionary = (pairs: Iterable<readonly [number, unknown]>): string =>
    `{${[...pairs].map(([vertex, value]) => `${name(vertex)}: ${value}`).join(", ")}}`;
  // Of parallel edges a dictionary keeps the last, so the cheapest comes last.
  const dearestFirst = [...edges].sort((a, b) => b.weight - a.weight);
  const movesFrom = (vertex: number): string =>
    dictionary(new Map(dearestFirst.filter(({ from }) => from === vertex).map(({ to, weight }) => [to, weight])));
  const lines = [
    `graph = ${dictionary(vertices.map((_, vertex) => [vertex, movesFrom(vertex)]))}`,
    `h = ${dictionary(vertices.map(({ h }, vertex) => [vertex, h]))}`,
    `find_path(graph, h, ${name(start)}, ${name(goal)})`,
  ];
  return { call: lines.join("\n"), entries: ["find_path"] };
}
