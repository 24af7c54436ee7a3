// Where everything of a graph's picture goes on a sheet of a given size, in ems.

import { type EdgeShape, edgeShape, Frame, type Point, RADIUS } from "./geometry";
import { type Box, covering, crosses, type Label, placeLabels, type Spot, type Surroundings, widened } from "./labels";
import type { GraphPlan, PlannedLine } from "./plan";

export interface NotesSpot extends Spot {
  /** Across and down from the vertex: each is −1, 0 or 1. */
  side: Point;
}

export interface Drawing {
  size: Point;
  frame: Frame;
  vertices: Box[];
  /** Of each line; a two-way one also has the shape of its way back. */
  shapes: EdgeShape[];
  backShapes: (EdgeShape | undefined)[];
  notes: (NotesSpot | undefined)[];
  /** A weight that has no place clear of the other edges and labels is left out. */
  labels: (Spot | undefined)[];
  /** How many vertices and notes cover each other. Only a larger sheet mends that. */
  crowding: number;
  /** How many weights are left out, notes lie on an edge, and edges run under a vertex. A table of edges makes up for them. */
  doubts: number;
}

const GAP = 0.2;
/** With more labels than this, trying their places takes too long: the weights go, and each note takes its first. */
export const MOST_PLACED = 400;
const SIDES: readonly Point[] = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];
const CORNERS: readonly Point[] = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];
const SHIFTS = [0, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35].flatMap((shift) => (shift ? [-shift, shift] : [0]));
/** How far an edge may bow to get round a vertex. */
const DETOURS = [0.8, 1.5, 2.2, 3].flatMap((bend) => [bend, -bend]);

export function labelCount({ vertices, lines }: GraphPlan): number {
  return vertices.length + lines.filter(({ label }) => label).length;
}

export function draw(plan: GraphPlan, size: Point): Drawing {
  const frame = frameOf(plan, size);
  const vertices = plan.vertices.map(
    ({ position, width }): Box => ({ centre: frame.toBox(position), size: [width, 2 * RADIUS] }),
  );
  const isSmall = labelCount(plan) <= MOST_PLACED && plan.lines.length <= MOST_PLACED;
  const courses = plan.lines.map((line) =>
    isSmall && !plan.isArranged ? roundVertices(line, vertices, size) : { bend: line.bend, isClear: true },
  );
  const shapes = plan.lines.map(({ from, to }, index) => shapeOf(vertices, from, to, courses[index]?.bend ?? 0));
  const backShapes = plan.lines.map(({ from, to, back }, index) =>
    back === undefined ? undefined : shapeOf(vertices, to, from, -(courses[index]?.bend ?? 0)),
  );
  const weights = plan.lines.map(
    ({ label, labelAt }, edge) => label && { edge, spots: spotsAlong(shapes[edge] as EdgeShape, label, labelAt) },
  );
  const notes = plan.vertices.map(({ notes }, index) =>
    notes[1] > 0 ? { spots: spotsAround(vertices[index] as Box, notes) } : undefined,
  );
  const arrows = shapes.filter((_, index) => !backShapes[index]);
  const around: Surroundings = {
    size,
    vertices,
    arrowheads: arrows.map(({ headAt }) => ({ centre: headAt, size: [0.5, 0.5] })),
    edges: shapes.map(({ outline }) => outline),
  };
  const labels: Label[] = [...notes, ...weights].filter((label) => label !== undefined);
  const placed = new Map(isSmall ? placeLabels(labels, around).map((place, index) => [labels[index], place]) : []);
  const chosenWeights = weights.map((label) => {
    const place = placed.get(label);
    return place && (plan.isArranged || !place.fault) ? place.spot : undefined;
  });
  const notesWith = (fault: string): number => notes.filter((label) => placed.get(label)?.fault === fault).length;
  const isCrowded = (box: Box): boolean =>
    vertices.some((other) => other !== box && covering(widened(box, 2 * GAP), other) > 0);
  const leftOut = weights.filter((label, index) => label && !chosenWeights[index]).length;
  return {
    size,
    frame,
    vertices,
    shapes,
    backShapes,
    notes: notes.map(
      (label) => label && withinWidth((placed.get(label)?.spot ?? label.spots[0]) as NotesSpot, size[0]),
    ),
    labels: chosenWeights,
    crowding: isSmall ? vertices.filter(isCrowded).length + notesWith("covers") : 0,
    doubts: plan.isArranged ? 0 : leftOut + notesWith("onEdge") + courses.filter(({ isClear }) => !isClear).length,
  };
}

function frameOf({ vertices, bounds }: GraphPlan, size: Point): Frame {
  const widest = Math.max(3, ...vertices.map(({ width, notes }) => Math.max(width, notes[0]) + 2 * GAP));
  const tallest = Math.max(0, ...vertices.map(({ notes }) => notes[1]));
  const across = Math.min(Math.max(widest / 2, tallest > 0 ? 2.5 : 0), size[0] / 4);
  return new Frame(bounds, size, [across, RADIUS + 2 * GAP + tallest]);
}

function shapeOf(vertices: readonly Box[], from: number, to: number, bend: number): EdgeShape {
  const [source, target] = [vertices[from] as Box, vertices[to] as Box];
  return edgeShape(source.centre, target.centre, bend, target.size[0]);
}

/** An edge that ran under a third vertex would be read as two edges. */
function roundVertices({ from, to, bend }: PlannedLine, vertices: readonly Box[], size: Point): Course {
  const others = vertices.filter((_, index) => index !== from && index !== to).map((box) => widened(box, GAP / 2));
  const isInside = ([x, y]: Point): boolean => x > 0 && y > 0 && x < size[0] && y < size[1];
  const isClear = (tried: number): boolean => {
    const { outline } = shapeOf(vertices, from, to, tried);
    return (tried === bend || outline.every(isInside)) && !others.some((box) => crosses(outline, box));
  };
  // Edges between the same two vertices fan out already, and each keeps to its own side.
  const detours = from === to ? [] : DETOURS.filter((detour) => detour * bend >= 0);
  const clear = [bend, ...detours.map((detour) => bend + detour)].find(isClear);
  return { bend: clear ?? bend, isClear: clear !== undefined };
}

interface Course {
  bend: number;
  isClear: boolean;
}

/** Notes too wide for any spot would make a phone's page scroll sideways. */
function withinWidth(spot: NotesSpot, width: number): NotesSpot {
  const half = spot.size[0] / 2;
  return { ...spot, centre: [Math.max(half, Math.min(spot.centre[0], width - half)), spot.centre[1]] };
}

/** On the edge, and for want of room beside it. There it keeps away from the other edges, or it could be theirs. */
function spotsAlong({ at, normal }: EdgeShape, size: Point, labelAt: number): Spot[] {
  const reach = (Math.abs(normal[0]) * size[0] + Math.abs(normal[1]) * size[1]) / 2;
  return [0, 1, -1].flatMap((side) =>
    SHIFTS.map((shift) => {
      const [x, y] = at(labelAt + shift);
      const centre: Point = [x + side * reach * normal[0], y + side * reach * normal[1]];
      return { centre, size, penalty: 4 * Math.abs(side) + 5 * Math.abs(shift), clearance: side ? 2 * GAP : 0 };
    }),
  );
}

function spotsAround(vertex: Box, size: Point): NotesSpot[] {
  const spot = (side: Point, lean: Point, penalty: number): NotesSpot => {
    const along = (axis: 0 | 1): number =>
      vertex.centre[axis] + side[axis] * ((vertex.size[axis] + size[axis]) / 2 + GAP / 2 - lean[axis]);
    return { centre: [along(0), along(1)], size, side, penalty };
  };
  // At a corner the notes lean along the vertex, or they would seem to be nobody's.
  const leans: Point[] = [
    [(vertex.size[0] + size[0]) / 4, 0],
    [RADIUS, 0],
    [0, RADIUS],
    [RADIUS / 3, 0],
    [0, RADIUS / 2],
  ];
  return [
    ...SIDES.map((side, index) => spot(side, [0, 0], index < 2 ? 0 : 1)),
    ...leans.flatMap((lean, index) => CORNERS.map((corner) => spot(corner, lean, 1.5 + index / 2))),
  ];
}
