import type { RoadsDrawing, RoadsHandle, RoadsSummary } from "astar-wasm";
import { oncePer } from "../../base/once";

export type Point = [x: number, y: number];
export type Box = [left: number, top: number, right: number, bottom: number];
export type Pen = Pick<CanvasPath, "moveTo" | "lineTo">;

/** Which part of the network is on which pixels. */
export interface View {
  /** The network's point in the middle of the picture. */
  x: number;
  y: number;
  /** CSS pixels to a unit of the network. */
  scale: number;
  width: number;
  height: number;
}

export function toScreen({ x, y, scale, width, height }: View, point: Point): Point {
  return [(point[0] - x) * scale + width / 2, (point[1] - y) * scale + height / 2];
}

export function fromScreen({ x, y, scale, width, height }: View, pixel: Point): Point {
  return [(pixel[0] - width / 2) / scale + x, (pixel[1] - height / 2) / scale + y];
}

/** Lines in one array, each with its box, so that those out of view cost four comparisons. */
export class Lines {
  private readonly boxes: Float32Array;

  constructor(
    readonly starts: Uint32Array,
    readonly points: Float32Array,
  ) {
    this.boxes = new Float32Array(4 * this.count);
    for (let line = 0; line < this.count; line++) {
      this.boxes.set(boxOf(points.subarray(2 * (starts[line] ?? 0), 2 * (starts[line + 1] ?? 0))), 4 * line);
    }
  }

  get count(): number {
    return this.starts.length - 1;
  }

  isInView(line: number, { x, y, scale, width, height }: View): boolean {
    const { boxes } = this;
    const across = (width / 2 + 20) / scale;
    const down = (height / 2 + 20) / scale;
    return (
      (boxes[4 * line] ?? 0) < x + across &&
      (boxes[4 * line + 1] ?? 0) < y + down &&
      (boxes[4 * line + 2] ?? 0) > x - across &&
      (boxes[4 * line + 3] ?? 0) > y - down
    );
  }

  /** Adds a line to the path, if it is in view. */
  trace(path: Pen, line: number, view: View): void {
    if (this.isInView(line, view)) tracePoints(path, this.points, view, this.starts[line], this.starts[line + 1]);
  }

  point(index: number): Point {
    return [this.points[2 * index] ?? 0, this.points[2 * index + 1] ?? 0];
  }
}

/** Bends within a pixel of the last one drawn are left out. */
export function tracePoints(
  path: Pen,
  points: ArrayLike<number>,
  view: View,
  first = 0,
  end = points.length / 2,
): void {
  const { scale } = view;
  const left = view.width / 2 - view.x * scale;
  const top = view.height / 2 - view.y * scale;
  let lastX = (points[2 * first] ?? 0) * scale + left;
  let lastY = (points[2 * first + 1] ?? 0) * scale + top;
  path.moveTo(lastX, lastY);
  for (let at = first + 1; at < end; at++) {
    const x = (points[2 * at] ?? 0) * scale + left;
    const y = (points[2 * at + 1] ?? 0) * scale + top;
    if (at < end - 1 && Math.abs(x - lastX) + Math.abs(y - lastY) < 1.2) continue;
    path.lineTo(x, y);
    lastX = x;
    lastY = y;
  }
}

/** What every picture of one network shares. */
export class Atlas {
  readonly drawing: RoadsDrawing;
  readonly summary: RoadsSummary;
  readonly stretches: Lines;
  readonly shapes: Lines;
  /** Round every junction. */
  readonly bounds: Box;
  /** What a first view shows: an export has a few long roads that run far out of town. */
  readonly frame: Box;
  /** About a metre in the network's units, even where those are unknown: a street is taken for a city block's side. */
  readonly metre: number;

  constructor(roads: RoadsHandle) {
    this.drawing = roads.drawing();
    this.summary = roads.summary();
    const { junctions, stretchStarts, points, shapeStarts, shapePoints } = this.drawing;
    this.stretches = new Lines(stretchStarts, points);
    this.shapes = new Lines(shapeStarts, shapePoints);
    this.bounds = boxOf(junctions);
    const [[left, right], [top, bottom]] = [middleRange(junctions, 0), middleRange(junctions, 1)];
    this.frame = junctions.length > 200 ? [left, top, right, bottom] : boxOf(points);
    const span = Math.max(this.frame[2] - this.frame[0], this.frame[3] - this.frame[1]) || 1;
    this.metre = this.summary.origin.isToScale ? 1 : span / Math.sqrt(junctions.length / 2) / 150;
  }

  junction(junction: number): Point {
    return [this.drawing.junctions[2 * junction] ?? 0, this.drawing.junctions[2 * junction + 1] ?? 0];
  }

  traceStreet(path: Pen, street: number, view: View): void {
    const { streetStarts } = this.drawing;
    for (let stretch = streetStarts[street] ?? 0; stretch < (streetStarts[street + 1] ?? 0); stretch++) {
      this.stretches.trace(path, stretch, view);
    }
  }

  /** That of its first stretch. */
  classOf(street: number): number {
    return this.drawing.classes[this.drawing.streetStarts[street] ?? 0] ?? 0;
  }

  /** The width of each class of road in pixels: true to scale close up, and from afar just enough to tell them apart. */
  widths({ scale }: View): number[] {
    const metre = scale * this.metre;
    const afar = Math.min(Math.max(metre * 14, 0.6), 1.25);
    return ROAD_WIDTHS.map(([metres, pixels]) => Math.max(Math.min(metres * metre, pixels * 9), pixels * afar));
  }
}

const ROAD_WIDTHS = [
  [4, 0.55],
  [8, 0.8],
  [12, 1.25],
  [17, 2.1],
  [26, 3.2],
] as const;

export const atlasOf = oncePer((roads: RoadsHandle) => new Atlas(roads));

function boxOf(points: Float32Array): Box {
  const box: Box = [points[0] ?? 0, points[1] ?? 0, points[0] ?? 0, points[1] ?? 0];
  for (let at = 2; at < points.length; at += 2) {
    box[0] = Math.min(box[0], points[at] ?? 0);
    box[1] = Math.min(box[1], points[at + 1] ?? 0);
    box[2] = Math.max(box[2], points[at] ?? 0);
    box[3] = Math.max(box[3], points[at + 1] ?? 0);
  }
  return box;
}

/** One coordinate's range without its outermost hundredth on either side. */
function middleRange(points: Float32Array, axis: number): [number, number] {
  const values = points.filter((_, at) => at % 2 === axis).sort();
  const outer = Math.floor(values.length / 100);
  return [values[outer] ?? 0, values[values.length - 1 - outer] ?? 0];
}
