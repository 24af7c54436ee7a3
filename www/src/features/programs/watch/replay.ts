import { type GraphData, GraphHandle, LayoutHandle, MapHandle, type WatchSummary } from "astar-wasm";
import { WatchHandle } from "programs-wasm";
import { type Failure, type Python, PythonError } from "../../../python";

export type Cell = readonly [row: number, col: number];

/** A call of her function, to be watched. */
export interface Replay {
  /** Lines of Python that end in an expression. */
  call: string;
  /** The names of hers that the call uses. */
  entries: readonly string[];
  /** Her global variables that the call's lines replace. */
  globals?: readonly string[];
  /** The map of the call as entry costs. With `transposed`, her cells are (column, row). */
  map?: ReplayMap;
  /** The step that went wrong, from 1. */
  step?: number;
}

export interface ReplayMap {
  grid: readonly (readonly number[])[];
  start?: Cell;
  goal?: Cell;
  transposed?: boolean;
  diagonal?: boolean;
}

/** What `runner/watch.py` returns. There is no recording if the program could not be loaded. */
export interface Watched {
  recording?: string;
  output: string;
  isOutputCut: boolean;
  failure?: Failure;
}

export function record(python: Python, source: string, { call, entries, globals = [] }: Replay): Promise<Watched> {
  return python.call("watch.record", { source, call, entries, globals });
}

/** A recording, opened with the map or the graph that it is drawn on. */
export class WatchedRun {
  readonly handle: WatchHandle;
  readonly summary: WatchSummary;
  readonly map: MapHandle | undefined;
  readonly graph: { handle: GraphHandle; data: GraphData } | undefined;
  readonly ends: { start: number; goal: number } | undefined;

  constructor(
    recording: string,
    readonly replay: Replay,
  ) {
    const { grid, start, goal, transposed = false } = replay.map ?? {};
    const [rows, cols] = [grid?.length ?? 0, grid?.[0]?.length ?? 0];
    const handle = WatchHandle.open(recording, grid && { rows, cols, transposed });
    if (!handle) throw new PythonError("crashed");
    this.handle = handle;
    this.summary = handle.summary();
    this.map = grid && mapOf(grid);
    const [from, to] = grid ? [start, goal].map((cell) => cell && cell[0] * cols + cell[1]) : this.summary.ends;
    this.ends = from === undefined || to === undefined ? undefined : { start: from, goal: to };
    const given = grid ? undefined : handle.graph();
    const graph = given && GraphHandle.build({ ...given, start: undefined, goal: undefined });
    this.graph = graph && { handle: graph, data: laidOut(graph, from ?? 0, to ?? 0) };
  }

  /** As her program would write it. */
  nameOf(node: number): string {
    if (!this.map) return this.graph?.data.vertices[node]?.name ?? "";
    const cell = [Math.floor(node / this.map.cols), node % this.map.cols];
    return `(${(this.replay.map?.transposed ? cell.reverse() : cell).join(",\u00a0")})`;
  }

  free(): void {
    for (const handle of [this.handle, this.map, this.graph?.handle]) handle?.free();
  }
}

export function mapOf(grid: ReplayMap["grid"]): MapHandle {
  const map = MapHandle.generate(0, grid.length, grid[0]?.length ?? 0);
  for (const [cell, cost] of grid.flat().entries()) map.setCost(cell, cost);
  return map;
}

function laidOut(graph: GraphHandle, start: number, goal: number): GraphData {
  const layout = new LayoutHandle(graph, start, goal);
  while (layout.advance() < 1);
  const points = layout.points();
  layout.free();
  const data = graph.data();
  for (const [index, vertex] of data.vertices.entries()) {
    vertex.position = [points[2 * index] ?? 0, points[2 * index + 1] ?? 0];
  }
  return { ...data, start, goal };
}
