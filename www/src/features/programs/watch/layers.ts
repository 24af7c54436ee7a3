// Her variables as a scene for the map or the graph.

import type { LayerRole, MapHandle, WatchFrame, WatchLayer } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { number } from "../../../base/russian";
import type { GraphScene } from "../../../pictures/graph";
import { lineKey, swatch } from "../../../pictures/grid/legend";
import {
  ends,
  type GridScene,
  labelOverlay,
  type Overlay,
  type Ring,
  type Tint,
  TONES,
} from "../../../pictures/grid/scene";
import type { WatchedRun } from "./replay";

const QUEUE: Tint = { colour: [255, 222, 40, 245], opacityOnTerrain: 185, pattern: "outline" };
const SHADES: readonly Tint[] = [
  { colour: [190, 166, 242, 235], opacityOnTerrain: 165 },
  { colour: [253, 178, 148, 235], opacityOnTerrain: 165 },
];
export const READ: Tint = { colour: [40, 215, 235, 245], opacityOnTerrain: 200, pattern: "hatch" };
const TINTS = [...SHADES, QUEUE, READ];
const LONGEST_TAG = 9;
const MOST_RINGS = 4;

/** Her choices by name: `true` shows a variable, and `false` hides it. */
export type Choices = ReadonlyMap<string, boolean>;

/** A cell has room for one number and one arrow, and the map for a few of the rest. */
const ROOM: Record<LayerRole, number> = { numbers: 1, arrows: 1, shading: 2, queue: 2, path: 1, cell: MOST_RINGS };

/** The layers that are drawn: those that she switched on last, and then the rest while there is room. */
export function shownLayers(layers: readonly WatchLayer[], choices: Choices): WatchLayer[] {
  const asked = [...choices].filter(([, isOn]) => isOn).map(([name]) => name);
  const wanted = layers.filter(({ name }) => choices.get(name) !== false);
  const ranked = wanted.sort((a, b) => asked.indexOf(b.name) - asked.indexOf(a.name));
  return ranked.filter((layer) => withRole(ranked, layer.role).indexOf(layer) < ROOM[layer.role]);
}

const ROLE_NAMES: Record<LayerRole, string> = {
  cell: "в рамке",
  shading: "закрашено",
  numbers: "числа",
  arrows: "стрелки",
  queue: "очередь",
  path: "линия",
};

/** How a layer looks, for the switch beside its variable. */
export function layerKey(layer: WatchLayer, shown: readonly WatchLayer[], isMap: boolean): TemplateResult {
  const name = ROLE_NAMES[layer.role];
  if (layer.role === "path") return lineKey(TONES.g, name);
  const shadings = withRole(shown, "shading");
  const tints: Partial<Record<LayerRole, Tint>> = {
    queue: QUEUE,
    shading: SHADES[Math.max(shadings.indexOf(layer), 0)],
    arrows: shadings.length === 0 ? SHADES[0] : undefined,
  };
  const tint = isMap || layer.role === "queue" ? tints[layer.role] : undefined;
  return html`<span class="key">${tint && swatch("meadow", tint)}${name}</span>`;
}

export function mapScene(run: WatchedRun, map: MapHandle, frame: WatchFrame, shown: WatchLayer[]): GridScene {
  const result = frame.line === undefined ? run.summary.resultLayer : undefined;
  const written = result?.role === "numbers" ? result : withRole(shown, "numbers")[0];
  const [numbers, arrows] = [byNode(written), byNode(withRole(shown, "arrows")[0])];
  // With no start and goal the task is labelling, and her numbers are colours too.
  const ground = componentsOf(run.ends ? undefined : written, map.rows * map.cols);
  const [codes, tints] = [ground.codes, [...ground.tints, ...TINTS]];
  const paint = (nodes: Iterable<number | undefined>, tint: Tint | undefined): void => {
    for (const node of nodes) if (node !== undefined && tint) codes[node] = tints.indexOf(tint);
  };
  // The smaller set goes on top, or a set that holds it would hide it.
  const shadings = withRole(shown, "shading").map((layer, index) => ({ nodes: nodesOf(layer), tint: SHADES[index] }));
  for (const { nodes, tint } of shadings.sort((a, b) => b.nodes.length - a.nodes.length)) paint(nodes, tint);
  if (shadings.length === 0) paint(reachedIn(shown), SHADES[0]);
  paint(withRole(shown, "queue").flatMap(nodesOf), QUEUE);
  paint(
    frame.reads.map(({ cell }) => cell),
    READ,
  );
  const found = result?.role === "path" ? [{ cells: nodesOf(result) }] : [];
  return {
    map,
    overlay: { codes, tints },
    markers: run.ends && ends(run.ends.start, run.ends.goal),
    paths: found.length > 0 ? found : withRole(shown, "path").map((layer) => ({ cells: nodesOf(layer), tone: "g" })),
    rings: pointing(ringsOf(withRole(shown, "cell")), map.cols),
    text: (cell) => (numbers.has(cell) ? numberText(numbers.get(cell)?.number) : undefined),
    parent: (cell) => (found.length > 0 ? undefined : arrows.get(cell)?.to),
    describe: (cell) => html`<div><code>${run.nameOf(cell)}</code></div>${factsOf(run, frame.layers, cell)}`,
  };
}

export function graphSceneOf(
  run: WatchedRun,
  graph: GraphScene["graph"],
  frame: WatchFrame,
  shown: WatchLayer[],
): GraphScene {
  const having = (role: LayerRole): Set<number> => new Set(withRole(shown, role).flatMap(nodesOf));
  const [queued, shaded] = [having("queue"), having("shading")];
  const [numbers] = withRole(shown, "numbers");
  const [values, parents] = [byNode(numbers), byNode(withRole(shown, "arrows")[0])];
  const names = new Map(ringsOf(withRole(shown, "cell")).map(({ cell, label }) => [cell, label]));
  const result = frame.line === undefined ? run.summary.resultLayer : undefined;
  return {
    graph,
    showsH: true,
    path: result ? nodesOf(result) : [],
    vertex: (node) => {
      const looks = [queued.has(node) ? "open" : shaded.has(node) && "closed", names.has(node) && "focus"];
      const value = values.has(node) && `${numbers?.name} = ${numberText(values.get(node)?.number)}`;
      return { look: looks.filter(Boolean).join(" "), note: [value, names.get(node)].filter(Boolean).join(" · ") };
    },
    edge: (index) => {
      const { from, to = -1 } = graph.edges[index] ?? {};
      return { look: !result && parents.get(to)?.to === from ? "focus" : "" };
    },
  };
}

function withRole(layers: readonly WatchLayer[], role: LayerRole): WatchLayer[] {
  return layers.filter((layer) => layer.role === role);
}

function nodesOf(layer: WatchLayer): number[] {
  return layer.marks.map(({ node }) => node);
}

function byNode(layer: WatchLayer | undefined): Map<number, WatchLayer["marks"][number]> {
  return new Map(layer?.marks.map((mark) => [mark.node, mark]));
}

/** With no set of her own, the cells that have an arrow show how far the search has spread. */
function reachedIn(shown: WatchLayer[]): number[] {
  return withRole(shown, "arrows").flatMap(nodesOf);
}

function numberText(value: number | undefined): string {
  return value === undefined ? "∞" : number(value, 2);
}

/** One ring to a cell, tagged with the first variable that holds it. */
function ringsOf(layers: WatchLayer[]): { cell: number; label: string }[] {
  const rings = layers.flatMap((layer) => {
    const label = layer.name.length > LONGEST_TAG ? `${layer.name.slice(0, LONGEST_TAG - 1)}…` : layer.name;
    return nodesOf(layer).map((cell) => ({ cell, label }));
  });
  return rings.filter(({ cell }, index) => rings.findIndex((ring) => ring.cell === cell) === index);
}

/** A tag stands above its cell, but in the top row below it. Where two such tags meet, each says whose it is. */
function pointing(rings: { cell: number; label: string }[], cols: number): Ring[] {
  const has = (cell: number): boolean => rings.some((ring) => ring.cell === cell);
  return rings.map(({ cell, label }) => {
    if (cell < cols && has(cell + cols)) return { cell, label: `↑${label}` };
    return { cell, label: cell < 2 * cols && has(cell - cols) ? `↓${label}` : label };
  });
}

/** Her labels may be any numbers, so they are coloured in the order of first sight. */
function componentsOf(layer: WatchLayer | undefined, cells: number): Overlay {
  const marks = layer?.marks ?? [];
  const order = [...new Set([-1, ...marks.map(({ number = -1 }) => number)])];
  const labels = new Uint32Array(cells);
  for (const { node, number = -1 } of marks) labels[node] = order.indexOf(number);
  return labelOverlay(labels);
}

function factsOf(run: WatchedRun, layers: readonly WatchLayer[], node: number): TemplateResult[] {
  return layers.flatMap(({ name, role, marks }) => {
    const mark = marks.find((mark) => mark.node === node);
    if (!mark) return [];
    const variable = html`<code>${name}</code>`;
    if (role === "numbers") return [html`<div>${variable}: ${numberText(mark.number)}</div>`];
    if (role === "arrows") return mark.to === undefined ? [] : [html`<div>${variable}: ${run.nameOf(mark.to)}</div>`];
    return [html`<div>${role === "cell" ? "это" : "есть в"} ${variable}</div>`];
  });
}
