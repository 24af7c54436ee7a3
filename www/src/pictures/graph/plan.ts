// All that decides where the parts of a graph's picture go, as plain data in ems. A step of a search changes none of
// it, so nothing jumps.

import type { Edge } from "astar-wasm";
import { oncePer } from "../../base/once";
import { number } from "../../base/russian";
import { textWidth } from "../text-width";
import { bendsOf, type Point, positionsOf, RADIUS } from "./geometry";
import { type Line, linesOf } from "./lines";
import type { GraphScene } from "./scene";

export interface GraphPlan {
  bounds: readonly Point[];
  vertices: { position: Point; width: number; notes: Point }[];
  lines: PlannedLine[];
  /** The scene bends its edges itself, for the size that it has been given. */
  isArranged: boolean;
}

export interface PlannedLine extends Line {
  from: number;
  to: number;
  bend: number;
  labelAt: number;
  /** The size of its label, if it has one. */
  label?: Point;
}

/** The share of an em that notes are set in, and the height of one of their lines. */
const SMALL = 0.875;
const LINE = 1.25 * SMALL;
const FIELD_HEIGHT = 1.6;

/** `editable` and `pickable` are as `hp-graph` takes them. */
export function planOf(scene: GraphScene, editable = "", pickable = ""): GraphPlan {
  const { graph, showsH = false } = scene;
  const [editsH, editsWeight] = [editable.split(" ").includes("h"), editable.includes("weight")];
  const hasNotes = graph.vertices.some((_, index) => scene.vertex?.(index).note !== undefined);
  const noteWidth = hasNotes ? SMALL * textWidth(scene.longestNote ?? `g = ${longestSum(graph.edges)}`) : 0;
  const notes = (h: number): Point => {
    const hWidth = SMALL * textWidth("h = ") + (editsH ? fieldWidth(number(h)) : SMALL * textWidth(number(h)));
    const hHeight = editsH ? FIELD_HEIGHT : LINE;
    return [Math.max(showsH ? hWidth : 0, noteWidth), (showsH ? hHeight : 0) + (hasNotes ? LINE : 0)];
  };
  const side = pickable.includes("edges") ? 1.5 : 1.25;
  const labelSize = (text: string): Point =>
    editsWeight ? [fieldWidth(text), FIELD_HEIGHT] : [Math.max(side, textWidth(text) + 0.4), side];
  const looks = graph.edges.map((_, index) => scene.edge?.(index) ?? {});
  // Where the reader edits one direction, or the scene tells the two apart, each has its own arrow.
  const isSplit = ({ edge, back = edge }: Line): boolean => editsWeight || looks[edge]?.label !== looks[back]?.label;
  const lines = linesOf(graph.edges).flatMap((line): Line[] =>
    line.back !== undefined && isSplit(line) ? [{ edge: line.edge }, { edge: line.back }] : [line],
  );
  const [positions, bends] = [positionsOf(graph), bendsOf(lines.map(({ edge }) => graph.edges[edge] as Edge))];
  return {
    bounds: scene.bounds ?? positions,
    vertices: graph.vertices.map(({ name, h }, index) => ({
      position: positions[index] as Point,
      width: Math.max(2 * RADIUS, textWidth(name) + (index === graph.goal ? 0.95 : 0.65)),
      notes: notes(h),
    })),
    lines: lines.map((line, index) => {
      const { from, to, weight } = graph.edges[line.edge] as Edge;
      const { bend = bends[index] ?? 0, labelAt = 0.5, label = number(weight) } = looks[line.edge] ?? {};
      return { ...line, from, to, bend, labelAt, label: label === "" ? undefined : labelSize(label) };
    }),
    isArranged: looks.some(({ bend }) => bend !== undefined),
  };
}

function fieldWidth(text: string): number {
  return textWidth(text.padEnd(2, "0")) + 0.9;
}

/** About the longest text that a g can be: that of a few of the dearest edges, with their decimals. */
export const longestSum = oncePer((edges: readonly Edge[]): string => {
  const weights = Float64Array.from(edges, ({ weight }) => weight).sort();
  const whole = Math.floor(weights.subarray(-6).reduce((sum, weight) => sum + weight, 0));
  const decimalsOf = (weight: number): number =>
    Number.isInteger(weight) ? 0 : (String(weight).split(".")[1]?.length ?? 0);
  const decimals = weights.reduce((most, weight) => Math.max(most, decimalsOf(weight)), 0);
  return whole.toFixed(Math.min(decimals, 6));
});
