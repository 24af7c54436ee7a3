// Chooses, for each label of a graph, the one of its possible places where it covers the least.

import type { Point } from "./geometry";

/** In ems. */
export interface Box {
  centre: Point;
  size: Point;
}

/** One possible place of a label. */
export interface Spot extends Box {
  /** How much worse it is than the label's best, when nothing is in the way. */
  penalty: number;
  /** How far other edges must keep from it. */
  clearance?: number;
}

export interface Label<Place extends Spot = Spot> {
  spots: Place[];
  /** The edge that it may lie on. Such a label gives way to those before it. */
  edge?: number;
}

export interface Surroundings {
  size: Point;
  vertices: readonly Box[];
  arrowheads: readonly Box[];
  /** Each edge as a broken line. */
  edges: readonly (readonly Point[])[];
}

/** What each fault weighs. Covered text cannot be read at all; a line through a label only hinders. */
const COVERING = 100;
const ON_EDGE = 30;
const PASSES = 4;

export interface Place {
  spot: Spot;
  /** `covers` is also for one that sticks out of the picture. */
  fault?: "covers" | "onEdge";
}

export function placeLabels(labels: readonly Label[], around: Surroundings): Place[] {
  const fixedCosts = labels.map((): number[] => []);
  const placed: Spot[] = [];
  const coveredBy = (spot: Spot, index: number): number =>
    placed.reduce((sum, other, at) => (at === index ? sum : sum + covering(spot, other)), 0);
  const bestSpot = (label: Label, index: number): Spot => {
    const known = fixedCosts[index] as number[];
    let [best, least] = [label.spots[0] as Spot, Number.POSITIVE_INFINITY];
    for (const [at, spot] of label.spots.entries()) {
      if ((known[at] ?? spot.penalty) >= least) continue;
      known[at] ??= fixedCost(spot, label, around);
      const cost = known[at] + COVERING * coveredBy(spot, index);
      if (cost < least) [best, least] = [spot, cost];
    }
    return best;
  };
  // The first pass knows only the labels before each one, and the later ones mend that.
  for (let pass = 0, hasMoved = true; pass < PASSES && hasMoved; pass++) {
    hasMoved = false;
    for (const [index, label] of labels.entries()) {
      const best = bestSpot(label, index);
      hasMoved ||= best !== placed[index];
      placed[index] = best;
    }
  }
  const kept: Spot[] = [];
  return labels.map((label, index): Place => {
    const spot = placed[index] as Spot;
    const covers = hidden(spot, around) > 0 || kept.some((other) => covering(spot, other) > 0);
    const fault = covers ? "covers" : edgesUnder(spot, label, around) > 0 ? "onEdge" : undefined;
    if (!fault || label.edge === undefined) kept.push(spot);
    return { spot, fault };
  });
}

function fixedCost(spot: Spot, label: Label, around: Surroundings): number {
  return spot.penalty + COVERING * hidden(spot, around) + ON_EDGE * edgesUnder(spot, label, around);
}

function edgesUnder(spot: Spot, { edge }: Label, { edges, arrowheads }: Surroundings): number {
  const box = widened(spot, spot.clearance ?? 0);
  const heads = arrowheads.filter((head) => covering(spot, head) > 0);
  return heads.length + edges.filter((line, index) => index !== edge && crosses(line, box)).length;
}

export function widened({ centre, size }: Box, margin: number): Box {
  return { centre, size: [size[0] + 2 * margin, size[1] + 2 * margin] };
}

function hidden(box: Box, { size, vertices }: Surroundings): number {
  const beyond = (axis: 0 | 1): number =>
    Math.max(0, Math.abs(box.centre[axis] - size[axis] / 2) + (box.size[axis] - size[axis]) / 2);
  const outside = beyond(0) + beyond(1);
  return vertices.reduce((sum, vertex) => sum + covering(box, vertex), outside > 0 ? 1 + outside : 0);
}

/** 0 for boxes that are apart; otherwise 1 and their common area. */
export function covering(one: Box, other: Box): number {
  const width = (one.size[0] + other.size[0]) / 2 - Math.abs(one.centre[0] - other.centre[0]);
  const height = (one.size[1] + other.size[1]) / 2 - Math.abs(one.centre[1] - other.centre[1]);
  return width > 0 && height > 0 ? 1 + width * height : 0;
}

export function crosses(line: readonly Point[], { centre: [x, y], size: [width, height] }: Box): boolean {
  for (let index = 1; index < line.length; index++) {
    const [from, to] = [line[index - 1] as Point, line[index] as Point];
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const [offX, offY] = [(from[0] + to[0]) / 2 - x, (from[1] + to[1]) / 2 - y];
    // A segment misses a box if one of three directions separates them: across, down, or the segment's own normal.
    const misses =
      2 * Math.abs(offX) > width + Math.abs(dx) ||
      2 * Math.abs(offY) > height + Math.abs(dy) ||
      2 * Math.abs(offX * dy - offY * dx) > width * Math.abs(dy) + height * Math.abs(dx);
    if (!misses) return true;
  }
  return false;
}
