import type { Edge, GraphData } from "astar-wasm";

export type Point = [x: number, y: number];

/** A vertex's radius, in ems like every length here. */
export const RADIUS = 1;

const HEAD = 0.7;
const SHORTEST_HEAD = 0.45;

export interface EdgeShape {
  line: string;
  /** The whole line, for an edge without an arrowhead. */
  plain: string;
  head: string;
  /** The middle of the arrowhead. */
  headAt: Point;
  /** The point at this share of the way. */
  at: (share: number) => Point;
  /** A unit step to the left of the edge. */
  normal: Point;
  /** A broken line that follows it. */
  outline: Point[];
}

/** Stretches the vertices' own coordinates over a box, each axis by itself. */
export class Frame {
  private readonly low: Point;
  private readonly span: Point;

  constructor(
    points: readonly Point[],
    private readonly size: Point,
    private readonly margin: Point,
  ) {
    const along = (axis: 0 | 1): number[] => points.map((point) => point[axis]);
    this.low = [Math.min(...along(0)), Math.min(...along(1))];
    this.span = [Math.max(...along(0)) - this.low[0], Math.max(...along(1)) - this.low[1]];
  }

  toBox(point: Point): Point {
    return both((axis) => this.size[axis] / 2 + (point[axis] - this.middle(axis)) * this.scale(axis));
  }

  fromBox(point: Point): Point {
    const exact = both((axis) => this.middle(axis) + (point[axis] - this.size[axis] / 2) / this.scale(axis));
    // Whole numbers read better in the graph's text, but a drawing only a few units wide needs finer ones.
    return both((axis) => Number(exact[axis].toFixed(this.span[axis] < 50 ? 3 : 0)));
  }

  private middle(axis: 0 | 1): number {
    return Number.isFinite(this.span[axis]) ? this.low[axis] + this.span[axis] / 2 : 0;
  }

  private scale(axis: 0 | 1): number {
    return (this.size[axis] - 2 * this.margin[axis]) / (this.span[axis] > 0 ? this.span[axis] : 200);
  }
}

/** Each vertex's own position; one that has none stands on a circle. */
export function positionsOf({ vertices }: GraphData): Point[] {
  const onCircle = (turn: number): Point => [-100 * Math.cos(turn * 2 * Math.PI), -100 * Math.sin(turn * 2 * Math.PI)];
  return vertices.map((vertex, index) => vertex.position ?? onCircle(index / vertices.length));
}

/** How far each edge bows out: edges between the same two vertices fan apart, and loops nest. */
export function bendsOf(edges: readonly Edge[]): number[] {
  const pairOf = ({ from, to }: Edge): string => `${Math.min(from, to)} ${Math.max(from, to)}`;
  const totals = new Map<string, number>();
  const ranks = edges.map((edge) => {
    const rank = totals.get(pairOf(edge)) ?? 0;
    totals.set(pairOf(edge), rank + 1);
    return rank;
  });
  return edges.map((edge, index) => {
    const rank = ranks[index] ?? 0;
    if (edge.from === edge.to) return rank;
    return (rank - ((totals.get(pairOf(edge)) ?? 1) - 1) / 2) * 1.7 * (edge.from < edge.to ? 1 : -1);
  });
}

/** An arrow that bows `bend` to the left of its direction, and ends at a vertex that is `width` wide. */
export function edgeShape(from: Point, to: Point, bend: number, width: number): EdgeShape {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (length < 0.01) return loopShape([from[0] + width / 2 - RADIUS, from[1]], 2.8 + Math.abs(bend) * 1.8);
  const normal: Point = [(to[1] - from[1]) / length, (from[0] - to[0]) / length];
  const control = both((axis) => (from[axis] + to[axis]) / 2 + 2 * bend * normal[axis]);
  const rim = rimDistance(to, control, width) + 0.1;
  // Between vertices that are close, a smaller head still shows whole.
  const head = Math.max(SHORTEST_HEAD, Math.min(HEAD, length - rim - RADIUS));
  const back = (distance: number): Point => toward(to, control, rim + distance);
  const at = (t: number): Point =>
    both((axis) => (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * control[axis] + t ** 2 * to[axis]);
  const neck = back(0.6 * head);
  return {
    line: bend === 0 ? `M${from}L${neck}` : `M${toward(from, control, RADIUS)}Q${control} ${neck}`,
    plain: `M${from}Q${control} ${to}`,
    head: arrowhead(back(0), back(1), head),
    headAt: back(head / 2),
    at,
    normal,
    outline: bend === 0 ? [from, to] : Array.from({ length: 9 }, (_, index) => at(index / 8)),
  };
}

/** How far the rim of a vertex, a bar with round ends, is from its centre in the direction of `target`. */
function rimDistance(centre: Point, target: Point, width: number): number {
  const distance = Math.hypot(target[0] - centre[0], target[1] - centre[1]);
  const [across, down] = both((axis) => Math.abs(target[axis] - centre[axis]) / distance);
  const straight = width / 2 - RADIUS;
  if (RADIUS * across <= straight * down) return RADIUS / down;
  return straight * across + Math.sqrt(RADIUS ** 2 - (straight * down) ** 2);
}

function loopShape([x, y]: Point, reach: number): EdgeShape {
  const [out, back]: [Point, Point] = [
    [x + reach, y - reach / 2],
    [x + reach, y + reach / 2],
  ];
  const [tail, tip] = [toward([x, y], out, RADIUS), toward([x, y], back, RADIUS)];
  const at = (t: number): Point => [x + reach * 0.85, y + (t - 0.5) * reach];
  const line = `M${tail}C${out} ${back} ${tip}`;
  return {
    line,
    plain: line,
    head: arrowhead(tip, back, HEAD),
    headAt: toward(tip, back, HEAD / 2),
    at,
    normal: [1, 0],
    outline: [tail, at(0.3), at(0.7), tip],
  };
}

function arrowhead(tip: Point, source: Point, length: number): string {
  const base = toward(tip, source, length);
  const [sideX, sideY] = [(base[1] - tip[1]) * 0.42, (tip[0] - base[0]) * 0.42];
  return `M${tip}L${base[0] + sideX},${base[1] + sideY} ${base[0] - sideX},${base[1] - sideY}z`;
}

function toward(from: Point, to: Point, distance: number): Point {
  const share = distance / (Math.hypot(to[0] - from[0], to[1] - from[1]) || 1);
  return both((axis) => from[axis] + (to[axis] - from[axis]) * share);
}

function both(coordinate: (axis: 0 | 1) => number): Point {
  return [coordinate(0), coordinate(1)];
}
