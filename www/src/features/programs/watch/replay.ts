import {
  type DemoPlan,
  type GraphData,
  GraphHandle,
  type GraphTest,
  LayoutHandle,
  MapHandle,
  type WatchedWorld,
  type WatchSummary,
} from "astar-wasm";
import { WatchHandle } from "programs-wasm";
import { type Failure, LIMITS, type Python, PythonError } from "../../../python";

export type Cell = readonly [row: number, col: number];

/** A call of her function, to be watched. */
export interface Replay {
  /** Lines of Python that end in an expression. */
  call: string;
  /** The names of hers that the call uses. */
  entries: readonly string[];
  /** With this her whole file is run instead, on the data of a test. */
  demo?: DemoPlan;
  /** Without it or a map, a graph is looked for among the arguments. */
  graph?: GraphTest;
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

export function record(python: Python, source: string, { call, entries, demo }: Replay): Promise<Watched> {
  return python.call("watch.record", { source, call, entries, demo }, { seconds: LIMITS.requestSeconds });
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
    const { grid, start, goal } = replay.map ?? {};
    const handle = WatchHandle.open(recording, worldOf(replay));
    if (!handle) throw new PythonError("crashed");
    this.handle = handle;
    this.summary = handle.summary();
    this.map = grid && mapOf(grid);
    const onGraph = replay.graph ? [replay.graph.start, replay.graph.goal] : this.summary.ends;
    const [from, to] = grid ? [start, goal].map((cell) => cell && cell[0] * (grid[0]?.length ?? 0) + cell[1]) : onGraph;
    this.ends = from === undefined || to === undefined ? undefined : { start: from, goal: to };
    const given = replay.graph ? graphDataOf(replay.graph) : handle.graph();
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

function worldOf({ map, graph }: Replay): WatchedWorld | undefined {
  if (graph)
    return {
      kind: "graph",
      names: graph.names,
      edges: graph.edges.map(([from, to]) => [from, to]),
      start: graph.start,
    };
  if (!map) return undefined;
  const { grid, start, transposed = false } = map;
  const cols = grid[0]?.length ?? 0;
  return { kind: "map", rows: grid.length, cols, transposed, start: start && start[0] * cols + start[1] };
}

export function graphDataOf({ names, h, edges, isTwoWay, start, goal }: GraphTest): GraphData {
  const ways = edges.map(([from, to, weight]) => ({ from, to, weight }));
  const back = isTwoWay ? ways.map(({ from, to, weight }) => ({ from: to, to: from, weight })) : [];
  const vertices = names.map((name, vertex) => ({ name, h: h[vertex] ?? 0, position: undefined }));
  return { vertices, edges: [...ways, ...back], start, goal };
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
