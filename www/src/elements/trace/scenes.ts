import type { GraphData, MapHandle, Step } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import type { GraphScene } from "../graph";
import { lineKey, tintKey } from "../grid/legend";
import { ends, type GridScene, type Marker, NO_TINT, type Tint, TONES } from "../grid/scene";
import type { Playback } from "./playback";
import { tellNode, term } from "./story";
import "..";

const OPEN: Tint = { colour: [255, 218, 30, 185], pattern: "outline" };
const CLOSED: Tint = { colour: [84, 112, 255, 88] };
const REOPENED: Tint = { colour: [255, 140, 30, 215], pattern: "outline" };

/** In the order of the engine's marks. */
const SEARCH_TINTS: readonly Tint[] = [NO_TINT, OPEN, CLOSED, REOPENED];

export const MARK_KEYS = html`${tintKey(OPEN, "в куче")}${tintKey(CLOSED, "раскрыта")}`;
export const SEARCH_KEYS = html`${MARK_KEYS}${lineKey(TONES.path, "путь")}`;
export const BEST_PATH_KEY = lineKey(TONES.best, "кратчайший путь", true);

/** A search on a map, at the step that `seek` has just returned. Spread it to add or replace layers. */
export function gridScene(playback: Playback, step: Step, movable = false): GridScene {
  const { run, query, outcome } = playback;
  const landmarks = (query.landmarks ?? []).map((cell): Marker => ({ kind: "landmark", cell, movable }));
  return {
    map: playback.map as MapHandle,
    overlay: { codes: run.marks(), tints: SEARCH_TINTS },
    paths: step.event ? [] : [{ cells: outcome.path }],
    rings: step.event && step.current !== undefined ? [{ cell: step.current }] : [],
    markers: [...ends(query.start, query.goal, movable), ...landmarks],
    describe: (cell) => tellNode(playback, cell),
  };
}

/** A search on a graph, at the step that `seek` has just returned. */
export function graphScene(playback: Playback, { event, current }: Step): GraphScene {
  const graph = playback.graph as GraphData;
  return {
    graph,
    showsH: playback.query.weight !== 0,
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
