import { type GraphData, type MapHandle, type Step, searchTints } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import type { GraphScene } from "../graph";
import { framedKey, lineKey, rampKey, tintKey } from "../grid/legend";
import { ends, type GridScene, type Letter, type Marker, NO_TINT, type Overlay, type Tint, TONES } from "../grid/scene";
import type { Playback } from "./playback";
import { tellNode, term } from "./story";
import "..";

export const OPEN: Tint = { colour: [255, 222, 40, 245], opacityOnTerrain: 185, pattern: "outline" };
const REOPENED: Tint = { colour: [255, 130, 20, 235], opacityOnTerrain: 200, pattern: "outline" };

/** Expanded cells, from the earliest to the latest, one for each of the engine's bands. The colours warm up towards the frontier's yellow. */
const EXPANDED: readonly Tint[] = (
  [
    [164, 148, 236],
    [190, 166, 242],
    [206, 150, 226],
    [234, 176, 230],
    [242, 158, 194],
    [253, 190, 196],
    [253, 178, 148],
    [255, 213, 166],
  ] as const
).map(([red, green, blue]) => ({ colour: [red, green, blue, 245], opacityOnTerrain: 175 }));

/** An expanded cell, where the order is not shown. */
export const CLOSED: Tint = EXPANDED[1] ?? NO_TINT;

/** The engine's marks in their order, and then the bands that stand for a closed cell. */
const SEARCH_TINTS: readonly Tint[] = [NO_TINT, OPEN, CLOSED, REOPENED, ...EXPANDED];

/** Once the search has ended its frontier fades, and the path stands out. */
const FINAL_TINTS = SEARCH_TINTS.map(
  (tint): Tint => (tint === OPEN ? { colour: [255, 228, 80, 150], opacityOnTerrain: 90, pattern: "outline" } : tint),
);

/** A search's colours for one that the engine did not make. An expanded cell's state is how late that was, from 0 to 1. */
export function searchOverlay(
  count: number,
  stateOf: (cell: number) => number | "open" | undefined,
  isOver: boolean,
): Overlay {
  const codeOf = (state: number | "open" | undefined): number =>
    SEARCH_TINTS.lastIndexOf(
      state === "open" ? OPEN : (EXPANDED[Math.floor((state ?? -1) * EXPANDED.length)] ?? NO_TINT),
    );
  const codes = Uint8Array.from({ length: count }, (_, cell) => codeOf(stateOf(cell)));
  return { codes, tints: isOver ? FINAL_TINTS : SEARCH_TINTS };
}

/** The key to a search's colours, with the frontier called `waiting`. */
export function searchKeys(waiting: string): TemplateResult {
  return html`${tintKey(OPEN, waiting)}${rampKey(EXPANDED, "раскрыта: раньше → позже")}`;
}

export const MARK_KEYS = searchKeys("в куче");
export const PATH_KEY = lineKey(TONES.path, "путь");
export const SEARCH_KEYS = html`${MARK_KEYS}${PATH_KEY}`;
export const DEAR_CELL_KEY = framedKey("forest", TONES.path, "дорогая клетка");
export const BEST_PATH_KEY = lineKey(TONES.best, "кратчайший путь", true);

/** A search on a map, at the step that `seek` has just returned. Spread it to add or replace layers. */
export function gridScene(playback: Playback, step: Step, movable = false): GridScene {
  const { run, query, outcome } = playback;
  const landmarks = (query.landmarks ?? []).map((cell): Marker => ({ kind: "landmark", cell, movable }));
  return {
    map: playback.map as MapHandle,
    overlay: { codes: searchTints(run), tints: step.event ? SEARCH_TINTS : FINAL_TINTS },
    paths: step.event ? [] : [{ cells: outcome.path, showsDearCells: true }],
    rings: step.event && step.current !== undefined ? [{ cell: step.current }] : [],
    markers: [...ends(query.start, query.goal, movable), ...landmarks],
    describe: (cell) => tellNode(playback, cell),
  };
}

/** For a scene's `values`: these letters in each cell that the search has reached. */
export function cellValues({ run }: Playback, letters: readonly Letter[] = ["g", "h", "f"]): GridScene["values"] {
  return (cell) => {
    const facts = run.facts(cell);
    return facts.g === undefined ? undefined : Object.fromEntries(letters.map((letter) => [letter, facts[letter]]));
  };
}

/** A search on a graph, at the step that `seek` has just returned. */
export function graphScene(playback: Playback, { event, current }: Step): GraphScene {
  const graph = playback.graph as GraphData;
  return {
    graph,
    showsH: playback.query.weight !== 0 && playback.facts.usesH,
    path: event ? [] : playback.outcome.path,
    vertex: (node) => {
      const { mark, g } = playback.run.facts(node);
      return { look: event && node === current ? `${mark} focus` : mark, note: g === undefined ? "" : term("g", g) };
    },
    edge: (index) => {
      const { from, to, weight } = graph.edges[index] ?? {};
      const isTaken = from === current && to === event?.node && weight === event?.moveCost;
      return { look: isTaken ? (event?.kind === "discarded" ? "bad" : "focus") : "" };
    },
  };
}

/** The map or the graph of a search, to be looked at. `best` is a path to draw beside the one found. */
export function searchView(playback: Playback, step: Step, label: string, best?: ArrayLike<number>): TemplateResult {
  if (playback.graph) return html`<hp-graph .scene=${graphScene(playback, step)} label=${label}></hp-graph>`;
  const scene = gridScene(playback, step);
  const paths =
    best && !step.event ? [...(scene.paths ?? []), { cells: best, tone: "best" as const, dashed: true }] : scene.paths;
  return html`<hp-grid .scene=${{ ...scene, paths }} label=${label}></hp-grid>`;
}
