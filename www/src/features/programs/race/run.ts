// One run of her `find_path` on one map, in real Python, and its picture.

import { type JudgedRun, judgeRun, type MapHandle, type ProgramRun, type Query, type SeenRun } from "astar-wasm";
import { ends, type GridScene } from "../../../pictures/grid/scene";
import { searchOverlay } from "../../../pictures/trace/scenes";
import type { Failure, Python } from "../../../python";

/** Several times what the lesson's Dijkstra takes on the race's map. */
const STEPS = 2_000_000;

export interface WatchedRun extends JudgedRun {
  failure?: Failure;
  lacksFunction?: boolean;
}

export async function runOnMap(python: Python, source: string, map: MapHandle, query: Query): Promise<WatchedRun> {
  const { rows, cols } = map;
  const grid = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => map.cost(row * cols + col)),
  );
  const [start, goal] = [query.start, query.goal].map((cell) => [Math.floor(cell / cols), cell % cols]);
  const { failure, lacksFunction, ...seen } = await python.call<SeenRun & Omit<WatchedRun, keyof JudgedRun>>(
    "rounds.run",
    { source, grid, start, goal, budget: STEPS },
  );
  return { ...judgeRun(map, query, seen), failure, lacksFunction };
}

/** The map after `position` of the run's expansions. */
export function runScene(map: MapHandle, { start, goal }: Query, run: ProgramRun, position: number): GridScene {
  const isOver = position >= run.expanded;
  const stateOf = (cell: number): number | "open" | undefined => {
    const expandedAt = run.expandedAt[cell] ?? Number.POSITIVE_INFINITY;
    if (expandedAt <= position) return (expandedAt - 1) / run.expanded;
    return (run.foundAt[cell] ?? Number.POSITIVE_INFINITY) <= position ? "open" : undefined;
  };
  return {
    map,
    overlay: searchOverlay(map.rows * map.cols, stateOf, isOver),
    paths: isOver && run.ending.kind === "found" ? [{ cells: run.ending.path, showsDearCells: true }] : [],
    markers: ends(start, goal),
  };
}
