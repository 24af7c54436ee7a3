// Small pieces of a graph's markup.

import type { Edge } from "astar-wasm";
import { svg, type TemplateResult } from "lit";
import { textWidth } from "../text-width";
import type { Drawing } from "./drawing";
import type { EdgeShape, Point } from "./geometry";
import type { Box } from "./labels";
import type { Line, LineLook } from "./lines";
import type { GraphScene } from "./scene";

export function stroke({ shapes, backShapes }: Drawing, index: number, { look, arrow }: LineLook): TemplateResult {
  const { line, plain, head } = (arrow === "back" ? backShapes[index] : shapes[index]) as EdgeShape;
  return arrow === "none"
    ? svg`<g class="edge ${look}"><path class="line" d=${plain} /></g>`
    : svg`<g class="edge ${look}"><path class="line" d=${line} /><path d=${head} /></g>`;
}

export function lineName({ graph: { vertices, edges } }: GraphScene, { edge, back }: Line): string {
  const { from, to } = edges[edge] as Edge;
  return `${vertices[from]?.name} ${back === undefined ? "→" : "↔"} ${vertices[to]?.name}`;
}

/** In ems, for the table's columns. Its type is not bold, and a name that is longer than most may wrap. */
export function rowWidth(scene: GraphScene, lines: readonly Line[]): number {
  const widths = lines.map((line) => textWidth(lineName(scene, line))).sort((a, b) => a - b);
  return 0.9 * (widths[Math.floor(0.9 * widths.length)] ?? 0) + 1.7;
}

export function at([x, y]: Point, [width, height]: Point): string {
  return `left: ${(x / width) * 100}%; top: ${(y / height) * 100}%`;
}

/** The style of a box that lies inside the place of the vertex at `point`. */
export function boxBeside(point: Point, { centre, size }: Box): string {
  const corner = (axis: 0 | 1): string => `calc(50% + ${centre[axis] - point[axis] - size[axis] / 2}em)`;
  return `left: ${corner(0)}; top: ${corner(1)}; width: ${size[0]}em; height: ${size[1]}em`;
}
