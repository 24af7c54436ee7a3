import type { Edge, GraphData } from "astar-wasm";
import { edgesAlong, type GraphScene } from "../../../pictures/graph";
import type { Point } from "../../../pictures/graph/geometry";
import { linesOf } from "../../../pictures/graph/lines";

/** Above these counts the weights, and then the edges off the path, are left out of the picture. */
const MOST_WEIGHTS = 300;
const MOST_DRAWN_EDGES = 2000;

/** The corners of the part of the plane that a graph is drawn on. */
export type Sheet = readonly [Point, Point];

export function sheetFor({ vertices }: GraphData): Sheet {
  const extent = (axis: 0 | 1): [middle: number, span: number] => {
    const values = vertices.map(({ position }) => position?.[axis] ?? 0);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return [(low + high) / 2, high - low];
  };
  const [[x, spanX], [y, spanY]] = [extent(0), extent(1)];
  // Vertices in a line still leave room across it, to drag them into.
  const width = Math.max(spanX, spanY / 2) || 200;
  const height = Math.max(spanY, Math.min(width * 0.35, 400));
  return [
    [x - width / 2, y - height / 2],
    [x + width / 2, y + height / 2],
  ];
}

/** The point of a coarse lattice that is farthest from every vertex. */
export function freeSpot({ vertices }: GraphData, [low, high]: Sheet): Point {
  const gapAt = ([x, y]: Point): number =>
    Math.min(...vertices.map(({ position = [0, 0] }) => Math.hypot(position[0] - x, position[1] - y)));
  const along = (axis: 0 | 1, share: number): number =>
    Number((low[axis] + share * (high[axis] - low[axis])).toPrecision(4));
  const spots = Array.from(
    { length: 35 },
    (_, index): Point => [along(0, (index % 7) / 6), along(1, Math.floor(index / 7) / 4)],
  );
  return spots.reduce((best, spot) => (gapAt(spot) > gapAt(best) ? spot : best));
}

/** The scene thinned out, if its graph is too dense to draw. */
export function thinned(scene: GraphScene): GraphScene {
  const { edges } = scene.graph;
  if (linesOf(edges).length <= MOST_WEIGHTS && edges.length <= MOST_DRAWN_EDGES) return scene;
  const drawn = edges.length > MOST_DRAWN_EDGES ? [...edgesAlong(edges, scene.path ?? [])] : undefined;
  return {
    ...scene,
    graph: drawn ? { ...scene.graph, edges: drawn.map((index) => edges[index] as Edge) } : scene.graph,
    edge: (at) => ({ ...scene.edge?.(drawn?.[at] ?? at), label: "" }),
  };
}

/** What the picture of a dense graph leaves out. */
export function tellOmissions({ edges }: GraphData): string {
  if (edges.length > MOST_DRAWN_EDGES) return "Рёбер слишком много для рисунка: показаны только рёбра найденного пути.";
  return linesOf(edges).length > MOST_WEIGHTS ? "Рёбер много, поэтому их веса есть только в тексте." : "";
}
