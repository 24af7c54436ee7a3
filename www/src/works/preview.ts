import { type GraphData, MapHandle } from "astar-wasm";
import * as v from "valibot";
import { type OpenWork, openWork } from "./open";
import type { Work } from "./work";

/** A small picture that is stored with a work, so that a list of works opens none of them. */
export interface Preview {
  /** A map's rows and columns, or a graph's vertices and edges. */
  size: [number, number];
  /** A map's rows, with a digit of base 36 for each ground; or the SVG paths of a graph's edges and of its vertices. */
  picture: string[];
}

export const NO_PREVIEW: Preview = { size: [0, 0], picture: [] };
/** The side of the square that a graph's paths lie in. */
export const GRAPH_SIDE = 100;

/** They stand in a map's rows in place of the ground. */
export const START = "S";
export const GOAL = "G";

const MOST_CELLS_A_SIDE = 24;
const MOST_MARKS = 60;

/** A map or a graph that is open, or a roads work, whose network is opened apart. */
export type Opened = OpenWork | { work: Work; world?: undefined; graph?: undefined };

export function previewOf({ work, world, graph }: Opened): Preview {
  if (!world) return NO_PREVIEW;
  return world instanceof MapHandle ? mapPreview(world, work) : graphPreview(graph as GraphData);
}

/** Opens the work only to picture it. Throws what the engine refuses. */
export function previewOfClosed(work: Work): Preview {
  if (work.kind === "roads") return NO_PREVIEW;
  const open = openWork(work);
  const preview = previewOf(open);
  open.world.free();
  return preview;
}

function mapPreview(map: MapHandle, { start, goal }: Work): Preview {
  const { rows, cols } = map;
  const stride = Math.ceil(Math.max(rows, cols) / MOST_CELLS_A_SIDE);
  const sampled = (length: number): number[] =>
    Array.from({ length: Math.ceil(length / stride) }, (_, index) => index * stride);
  const digit = (row: number, col: number): string => {
    const holds = (cell: number): boolean =>
      Math.floor(cell / cols / stride) * stride === row && Math.floor((cell % cols) / stride) * stride === col;
    if (holds(start)) return START;
    return holds(goal) ? GOAL : map.ground(row * cols + col).toString(36);
  };
  const line = (row: number): string => sampled(cols).reduce((digits, col) => digits + digit(row, col), "");
  return { size: [rows, cols], picture: sampled(rows).map(line) };
}

function graphPreview({ vertices, edges }: GraphData): Preview {
  const fitted = (axis: 0 | 1): number[] => {
    const values = vertices.map(({ position }) => position?.[axis] ?? 0);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return values.map((value) => Math.round(GRAPH_SIDE * (high > low ? (value - low) / (high - low) : 0.5)));
  };
  const [xs, ys] = [fitted(0), fitted(1)];
  const point = (node: number): string => `${xs[node]} ${ys[node]}`;
  const lines = edges.slice(0, MOST_MARKS).map(({ from, to }) => `M${point(from)} ${point(to)}`);
  const dots = vertices.slice(0, MOST_MARKS).map((_, node) => `M${point(node)}h0`);
  return { size: [vertices.length, edges.length], picture: [lines.join(""), dots.join("")] };
}

const PreviewSchema = v.object({ size: v.tuple([v.number(), v.number()]), picture: v.array(v.string()) });

export function revivePreview(data: unknown): Preview {
  return v.is(PreviewSchema, data) ? data : NO_PREVIEW;
}
