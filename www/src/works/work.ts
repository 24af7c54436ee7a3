import type { Algorithm, Query, TieBreak } from "astar-wasm";
import { isRecord, parseJson } from "../base/json";
import { ALGORITHMS, TIES } from "../engine/choices";
import { InputError } from "../engine/problems";

/** The newest version of links and files. */
export const VERSION = 2;
export const MOST_SEARCHES = 3;

const FILE_FORMAT = "honest-path-lab";

export const LAYERS = [
  "search",
  "plain",
  "g",
  "h",
  "f",
  "remainder",
  "overestimates",
  "broken",
  "parents",
  "labels",
] as const;
export type Layer = (typeof LAYERS)[number];

/** A choice that the algorithm has no use for is kept, and comes back with an algorithm that has. */
export interface SearchSettings {
  algorithm: Algorithm;
  /** Tree search, on graphs. */
  tree: boolean;
  /** A graph carries its own h, and ignores this. */
  heuristic: string;
  weight: number;
  tieBreak: TieBreak;
  reopen: boolean;
}

export type Kind = "map" | "graph";

export const KIND_NAMES: Record<Kind, string> = { map: "Карта", graph: "Граф" };

/** How a work is looked at. */
export interface View {
  layer: Layer;
  /** The timeline counts expansions and not single events, as it always does with several searches. */
  byExpansions: boolean;
  /** The place on the timeline; absent at its end. */
  step?: number;
  showsTable?: true;
}

/** All that the lab shows, as plain data: what a link, a file, the storage and the undo history hold. */
export interface Work extends View {
  kind: Kind;
  text: string;
  /** What is typed in place of a graph's text, and cannot be read yet. */
  draft?: string;
  start: number;
  goal: number;
  diagonal: boolean;
  landmarks: number[];
  searches: SearchSettings[];
}

export const PLAIN_SEARCH: SearchSettings = {
  algorithm: "astar",
  tree: false,
  heuristic: "manhattan",
  weight: 1,
  tieBreak: "index",
  reopen: false,
};

export function newWork(kind: Kind, text: string, start: number, goal: number): Work {
  const searches = [PLAIN_SEARCH];
  return { kind, text, start, goal, diagonal: false, landmarks: [], searches, layer: "search", byExpansions: false };
}

/** Which choices mean something in a search of this kind of work. */
export function choicesOf(kind: Kind, { algorithm, tree }: SearchSettings): Choices {
  const isGraph = kind === "graph";
  const usesH = algorithm === "astar" || algorithm === "greedy";
  const hasHeap = usesH || algorithm === "dijkstra";
  return {
    usesH,
    weight: algorithm === "astar",
    reopen: usesH && !(isGraph && tree),
    tree: isGraph,
    ties: TIES.filter((ties) => (ties !== "name" || isGraph) && (ties !== "deeper" || hasHeap)),
  };
}

export interface Choices extends Record<"usesH" | "weight" | "reopen" | "tree", boolean> {
  ties: TieBreak[];
}

/** The settings with the defaults in place of the choices that mean nothing. */
export function inEffect(kind: Kind, search: SearchSettings): SearchSettings {
  const choices = choicesOf(kind, search);
  return {
    ...search,
    weight: choices.weight ? search.weight : 1,
    reopen: choices.reopen && search.reopen,
    tree: choices.tree && search.tree,
    tieBreak: choices.ties.includes(search.tieBreak) ? search.tieBreak : "index",
  };
}

export function queriesOf({ kind, start, goal, diagonal, landmarks, searches }: Work): Query[] {
  return searches.map((search) => ({ start, goal, diagonal, landmarks, ...inEffect(kind, search) }));
}

/** Version 1 knew only A*, and would show it in place of another search. What it can show goes on opening there. */
export function versionOf({ searches }: Work): number {
  return searches.every(({ algorithm, tree, tieBreak }) => algorithm === "astar" && !tree && tieBreak !== "name")
    ? 1
    : 2;
}

/** Rounds as the engine does, so that the weight shown is the weight used. */
export function roundWeight(weight: number): number {
  return Math.round(Math.round(weight * 1e6) / 1e4) / 100;
}

/** The work that this JSON value holds, if it has the right shape. The engine judges its text and its numbers. */
export function reviveWork(data: unknown): Work | undefined {
  if (!isRecord(data)) return undefined;
  const { kind, text, start, goal, diagonal, landmarks, searches, draft } = data;
  const isSound =
    (kind === "map" || kind === "graph") &&
    typeof text === "string" &&
    isIndex(start) &&
    isIndex(goal) &&
    Array.isArray(landmarks) &&
    landmarks.every(isIndex) &&
    Array.isArray(searches) &&
    searches.length >= 1 &&
    searches.length <= MOST_SEARCHES &&
    searches.every(isSearch);
  if (!isSound) return undefined;
  return {
    ...newWork(kind, text, start, goal),
    diagonal: diagonal === true,
    landmarks,
    searches: searches.map(({ algorithm, tree, heuristic, weight, tieBreak, reopen }) => ({
      algorithm: algorithm ?? "astar",
      tree: tree === true,
      heuristic,
      weight: roundWeight(weight),
      tieBreak,
      reopen,
    })),
    ...reviveView(data),
    ...(kind === "graph" && typeof draft === "string" && { draft }),
  };
}

export function reviveView({ layer, byExpansions, step, showsTable }: Record<string, unknown>): View {
  return {
    layer: LAYERS.find((known) => known === layer) ?? "search",
    byExpansions: byExpansions === true,
    step: isIndex(step) ? step : undefined,
    showsTable: showsTable === true || undefined,
  };
}

export function viewOf({ layer, byExpansions, step, showsTable }: View): View {
  return { layer, byExpansions, step, showsTable };
}

function isIndex(value: unknown): value is number {
  return typeof value === "number" && value >>> 0 === value;
}

function isSearch(value: unknown): value is SearchSettings {
  return (
    isRecord(value) &&
    typeof value.heuristic === "string" &&
    typeof value.weight === "number" &&
    TIES.some((ties) => ties === value.tieBreak) &&
    ALGORITHMS.some((algorithm) => algorithm === (value.algorithm ?? "astar")) &&
    typeof value.reopen === "boolean"
  );
}

export function writeWorkFile(work: Work): string {
  return `${JSON.stringify({ format: FILE_FORMAT, version: versionOf(work), ...work }, undefined, 1)}\n`;
}

/** Whether a text is meant as a saved work, and not as a graph or a map in JSON. */
export function isWorkFile(text: string): boolean {
  return text.trimStart().startsWith("{") && text.includes(`"${FILE_FORMAT}"`);
}

export function readWorkFile(text: string): Work {
  const data = parseJson(text.trim());
  if (isRecord(data) && data.format === FILE_FORMAT) {
    if (typeof data.version === "number" && data.version > VERSION) {
      throw new InputError("Файл сохранён более новой версией «Честного пути». Открой его в ней.");
    }
    const work = reviveWork(data);
    if (work) return work;
  }
  throw new InputError("Файл лаборатории повреждён или скопирован не целиком.");
}
