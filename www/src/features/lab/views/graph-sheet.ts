import type { Edge, GraphData } from "astar-wasm";
import { oncePer } from "../../../base/once";
import { edgesAlong, type GraphScene } from "../../../pictures/graph";
import { draw, MOST_PLACED, planOf } from "../../../pictures/graph/drawing";
import type { Point } from "../../../pictures/graph/geometry";

/** Above these counts the weights, and then the edges off the path, are left out of the picture. */
const MOST_WEIGHTS = 300;
const MOST_DRAWN_EDGES = 2000;
/** In ems: the most that a graph is stretched to fill its pane, and the longest side of a picture. */
const ROOMY: Point = [38, 16];
const LONGEST_SIDE = 300;
/** Ems round the vertices, for their notes. */
const MARGIN: Point = [5, 7.5];
const SMALLEST_SCALE = 0.65;
/** How many times larger a picture may be made for its labels. With many of them, fewer sizes are tried. */
const GROWTHS = [1, 1.12, 1.25, 1.4, 1.6, 1.8, 2, 2.4, 3];
const FEW_GROWTHS = [1.25, 2.4];
const MANY_LABELS = 100;
const MOST_GAPS_MEASURED = 100;

/** The part of the plane that a graph is drawn on. */
export interface Sheet {
  bounds: [Point, Point];
  /** In ems: the stretch of the bounds that keeps most vertices apart. */
  span: Point;
}

export function sheetFor({ vertices }: GraphData): Sheet {
  const points = vertices.map(({ position = [0, 0] }): Point => position);
  const extent = (axis: 0 | 1): [middle: number, span: number] => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return [(low + high) / 2, high - low];
  };
  const [[x, spanX], [y, spanY]] = [extent(0), extent(1)];
  // Vertices in a line still leave room across it, to drag them into.
  const width = Math.max(spanX, spanY / 2) || 200;
  const height = Math.max(spanY, Math.min(width * 0.35, 400));
  const sample = points.filter((_, index) => index % Math.ceil(points.length / MOST_GAPS_MEASURED) === 0);
  const gaps = sample.map((point) => gapAt(point, points, point)).sort((a, b) => a - b);
  const wantedGap = vertices.length > 6 ? 6 : 4.5;
  const scale = Math.min(wantedGap / (gaps[gaps.length >> 2] || width), LONGEST_SIDE / Math.max(width, height));
  return {
    bounds: [
      [x - width / 2, y - height / 2],
      [x + width / 2, y + height / 2],
    ],
    span: [width * scale, height * scale],
  };
}

/** In ems: compared panes narrower than this could not be read, and stand one under another instead. */
export function leastPaneWidth({ span }: Sheet): number {
  return Math.round(Math.max(15, SMALLEST_SCALE * (span[0] + MARGIN[0])));
}

/** The smallest picture, in ems, in which no label covers another; failing that, the one in which fewest do. */
export function pictureSize(scene: GraphScene, { span }: Sheet, paneWidth: number): Point {
  const plan = planOf(scene);
  let best = { size: ROOMY, covered: Number.POSITIVE_INFINITY };
  const labels = plan.vertices.length + plan.edges.filter(({ label }) => label).length;
  for (const growth of labels > MANY_LABELS ? FEW_GROWTHS : GROWTHS) {
    const side = (axis: 0 | 1): number => Math.min(span[axis] * growth, LONGEST_SIDE) + MARGIN[axis];
    const size: Point = [Math.max(side(0), Math.min(paneWidth, ROOMY[0])), Math.max(side(1), ROOMY[1])];
    const covered = labels > MOST_PLACED ? 0 : draw(plan, size).covered;
    if (covered < best.covered) best = { size, covered };
    if (covered === 0) break;
  }
  return best.size;
}

/** The point of a coarse lattice that is farthest from every vertex. */
export function freeSpot({ vertices }: GraphData, { bounds: [low, high] }: Sheet): Point {
  const points = vertices.map(({ position = [0, 0] }): Point => position);
  const along = (axis: 0 | 1, share: number): number =>
    Number((low[axis] + share * (high[axis] - low[axis])).toPrecision(4));
  const spots = Array.from(
    { length: 35 },
    (_, index): Point => [along(0, (index % 7) / 6), along(1, Math.floor(index / 7) / 4)],
  );
  return spots.reduce((best, spot) => (gapAt(spot, points) > gapAt(best, points) ? spot : best));
}

function gapAt([x, y]: Point, points: readonly Point[], except?: Point): number {
  let least = Number.POSITIVE_INFINITY;
  for (const point of points) if (point !== except) least = Math.min(least, (point[0] - x) ** 2 + (point[1] - y) ** 2);
  return Math.sqrt(least);
}

/** For each half of an `a -- b`, the other half. */
export const twinsOf = oncePer((edges: readonly Edge[]): ReadonlyMap<number, number> => {
  const twins = new Map<number, number>();
  edges.forEach(({ from, to, weight }, index) => {
    const next = edges[index + 1];
    if (!twins.has(index) && from !== to && next?.from === to && next.to === from && next.weight === weight) {
      twins.set(index, index + 1).set(index + 1, index);
    }
  });
  return twins;
});

/** The scene with each `a -- b` as one line, and thinned out if the graph is too dense to draw. */
export function simplified(scene: GraphScene): GraphScene {
  const { edges } = scene.graph;
  const [twins, onPath] = [twinsOf(edges), edgesAlong(edges, scene.path ?? [])];
  const drawn = edges.length > MOST_DRAWN_EDGES ? [...onPath] : [...edges.keys()];
  const pairOf = ({ from, to }: Edge): string => `${Math.min(from, to)} ${Math.max(from, to)}`;
  const counts = new Map<string, number>();
  for (const index of twins.size > 0 ? drawn : []) {
    const pair = pairOf(edges[index] as Edge);
    counts.set(pair, (counts.get(pair) ?? 0) + 1);
  }
  const lookOf = (index: number): string => `${scene.edge?.(index).look ?? ""} ${onPath.has(index) ? "path" : ""}`;
  const rank = (index: number): number =>
    (/bad|best|focus|good/.test(lookOf(index)) ? 2 : Number(onPath.has(index))) - index / edges.length;
  return {
    ...scene,
    graph: { ...scene.graph, edges: drawn.map((index) => edges[index] as Edge) },
    edge: (at) => {
      const index = drawn[at] ?? at;
      const twin = counts.get(pairOf(edges[index] as Edge)) === 2 ? twins.get(index) : undefined;
      const label = edges.length > MOST_WEIGHTS ? "" : undefined;
      if (twin === undefined) return { look: lookOf(index), label };
      // The first half carries the weight, and the half that has more to show is the one seen. It has an
      // arrowhead only while a search takes it.
      const isBehind = rank(twin) > rank(index);
      const look = `${lookOf(index)} ${isBehind ? "behind" : ""}`;
      const isUndirected = rank(index) <= 0;
      return {
        look,
        isUndirected,
        labelLook: lookOf(isBehind ? twin : index),
        label: twin < index ? "" : label,
        bend: 0,
      };
    },
  };
}

/** What the picture of a dense graph leaves out. */
export function tellOmissions({ edges }: GraphData): string {
  if (edges.length > MOST_DRAWN_EDGES) return "Рёбер слишком много для рисунка: показаны только рёбра найденного пути.";
  return edges.length > MOST_WEIGHTS ? "Рёбер много, поэтому их веса есть только в тексте." : "";
}
