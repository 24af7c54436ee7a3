import type { Edge, GraphData } from "astar-wasm";
import type { Point } from "./geometry";

/** Everything that a graph shows. Pass a new object to have it drawn again. */
export interface GraphScene {
  graph: GraphData;
  vertex?: (index: number) => VertexLook;
  edge?: (index: number) => EdgeLook;
  /** Vertices, in order; the cheapest edge between each two is drawn as the path. */
  path?: ArrayLike<number>;
  /** Whether each vertex has its h beside it. */
  showsH?: boolean;
  /** The text to keep room for beside each vertex, if its note is not a g. */
  longestNote?: string;
  /** The corners of the picture, in the vertices' coordinates. With them, pickable vertices can be moved. */
  bounds?: readonly [Point, Point];
}

export interface VertexLook {
  /** Classes among `open`, `closed`, `reopened`, `focus`, `picked`, `good` and `bad`. */
  look?: string;
  /** A line beside the vertex, after its h. */
  note?: unknown;
}

export interface EdgeLook {
  /** Classes among `path`, `best`, `focus`, `picked`, `good`, `bad` and `faint`. */
  look?: string;
  /** In place of the weight; empty for none. */
  label?: string;
  /** How far it bows to the left, in ems. A scene that says so is drawn as it is, at the size that it is given. */
  bend?: number;
  /** Where the label stands if nothing is in its way, from 0 to 1. */
  labelAt?: number;
}

/** The cheapest edge for each step of a path. */
export function edgesAlong(edges: readonly Edge[], path: ArrayLike<number>): Set<number> {
  const next = new Map(Array.from(path, (node, step) => [node, path[step + 1]]));
  const cheapest = new Map<number, number>();
  if (next.size === 0) return new Set();
  edges.forEach(({ from, to, weight }, index) => {
    if (next.get(from) !== to) return;
    const known = cheapest.get(from);
    if (known === undefined || weight < (edges[known] as Edge).weight) cheapest.set(from, index);
  });
  return new Set(cheapest.values());
}
