import type { GraphData, MapHandle, OwnTask } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { number } from "../../../base/russian";
import { factsOf } from "../../../engine/algorithms";
import "../../../pictures";
import type { GraphScene } from "../../../pictures/graph";
import { terrainKey } from "../../../pictures/grid/legend";
import { ends, type GridScene, NO_TINT, namedCell } from "../../../pictures/grid/scene";
import { TERRAINS } from "../../../pictures/grid/terrain";
import { CLOSED } from "../../../pictures/trace/scenes";
import { methodOf, type OpenedTask } from "./opened";

/** Beyond so many rows or columns, a phone needs to zoom in to read the cells' numbers. */
const MOST_UNZOOMED = 12;

/** What is marked on the task's figure, whether it is a map or a graph. */
export interface Marks {
  path?: readonly number[];
  /** Drawn dashed beside `path`. */
  otherPath?: readonly number[];
  /** Nodes that a sentence names, or that are picked. */
  nodes?: readonly number[];
  /** Those that a search has expanded. */
  closed?: readonly number[];
  move?: readonly [from: number, to: number];
  look?: "good" | "bad" | "picked";
  /** A few words at a node. */
  note?: (node: number) => string | undefined;
  /** Even where no question needs the values of h. */
  showsH?: boolean;
  onPick?: (node: number) => void;
  /** Graphs only. */
  onPickEdge?: (from: number, to: number) => void;
}

export function showsEstimates({ questions }: OwnTask): boolean {
  return questions.some((question) =>
    ["cost", "path", "order", "table"].includes(question.ask)
      ? factsOf(methodOf(question)?.algorithm ?? "dijkstra").usesH
      : true,
  );
}

export function picture(opened: OpenedTask, marks: Marks = {}): TemplateResult {
  const { map, graph } = opened;
  return map ? mapPicture(opened.task, map, marks) : graphPicture(opened.task, graph as GraphData, marks);
}

function mapPicture({ start, goal }: OwnTask, map: MapHandle, marks: Marks): TemplateResult {
  const { path = [], otherPath = [], nodes = [], move, look, note, onPick } = marks;
  const isLarge = Math.max(map.rows, map.cols) > MOST_UNZOOMED;
  const codes = new Uint8Array(map.rows * map.cols);
  for (const cell of marks.closed ?? []) codes[cell] = 1;
  const tone = look === "good" || look === "bad" ? look : undefined;
  const hasOwnCost = (cell: number): boolean => map.ground(cell) >= TERRAINS.length;
  const scene: GridScene = {
    map,
    overlay: marks.closed && { codes, tints: [NO_TINT, CLOSED] },
    markers: ends(start, goal),
    paths: [{ cells: path }, { cells: otherPath, tone: "best", dashed: true }],
    // A small map shows every number, and a tag would cover a neighbour's.
    rings: [...nodes, ...(move ?? [])].map((cell) => (isLarge ? namedCell(cell, tone) : { cell, tone })),
    arrows: move ? [{ from: move[0], to: move[1], tone }] : [],
    text: (cell) => {
      if (map.cost(cell) === 0) return undefined;
      return hasOwnCost(cell) ? `${cell}: ${number(map.cost(cell))}` : String(cell);
    },
    describe: (cell) => note?.(cell),
  };
  const grounds = new Set(Array.from({ length: map.rows * map.cols }, (_, cell) => map.ground(cell)));
  const hasOwnCosts = [...grounds].some((ground) => ground >= TERRAINS.length);
  return html`
    <hp-grid .scene=${scene} label="Карта задачи" ?pickable=${onPick !== undefined}
      ?zoomable=${isLarge}
      @cell-pick=${(event: CustomEvent<number>) => onPick?.(event.detail)}></hp-grid>
    <div class="legend">
      ${TERRAINS.filter((_, ground) => grounds.has(ground)).map(terrainKey)}
      ${hasOwnCosts ? html`<span>«7: 2» — клетка 7 ценой 2</span>` : nothing}
    </div>
  `;
}

function graphPicture(task: OwnTask, graph: GraphData, marks: Marks): TemplateResult {
  const { path = [], otherPath = [], nodes = [], move, look = "focus", note, onPick, onPickEdge } = marks;
  const scene: GraphScene = {
    graph,
    path,
    showsH: marks.showsH ?? showsEstimates(task),
    vertex: (node) => ({
      look: nodes.includes(node) ? look : marks.closed?.includes(node) ? "closed" : "",
      note: note?.(node),
    }),
    edge: (index) => {
      const { from = -1, to } = graph.edges[index] ?? {};
      if (move?.[0] === from && move[1] === to) return { look };
      return { look: otherPath.includes(from) && otherPath[otherPath.indexOf(from) + 1] === to ? "best" : "" };
    },
  };
  const pickEdge = (event: CustomEvent<number>): void => {
    const edge = graph.edges[event.detail];
    if (edge) onPickEdge?.(edge.from, edge.to);
  };
  return html`<hp-graph .scene=${scene} label="Граф задачи" style="--vertices: ${graph.vertices.length}"
    pickable=${[onPick && "vertices", onPickEdge && "edges"].join(" ")}
    @vertex-pick=${(event: CustomEvent<number>) => onPick?.(event.detail)} @edge-pick=${pickEdge}></hp-graph>`;
}
