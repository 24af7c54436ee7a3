import type { Query, Ties } from "astar-wasm";
import { isRecord, parseJson } from "../common/json";
import { InputError } from "../engine/problems";

/** The version of links, files and stored work. */
export const VERSION = 1;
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

export interface SearchSettings {
  /** A graph carries its own h, and ignores this. */
  heuristic: string;
  weight: number;
  tieBreak: Ties;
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

export const PLAIN_SEARCH: SearchSettings = { heuristic: "manhattan", weight: 1, tieBreak: "index", reopen: false };

export function newWork(kind: Kind, text: string, start: number, goal: number): Work {
  const searches = [PLAIN_SEARCH];
  return { kind, text, start, goal, diagonal: false, landmarks: [], searches, layer: "search", byExpansions: false };
}

export function queriesOf({ start, goal, diagonal, landmarks, searches }: Work): Query[] {
  return searches.map((search) => ({ start, goal, diagonal, landmarks, ...search }));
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
    searches: searches.map(({ heuristic, weight, tieBreak, reopen }) => ({
      heuristic,
      weight: roundWeight(weight),
      tieBreak,
      reopen,
    })),
    ...reviveView(data),
    ...(kind === "graph" && typeof draft === "string" && { draft }),
  };
}

export function reviveView({ layer, byExpansions, step }: Record<string, unknown>): View {
  return {
    layer: LAYERS.find((known) => known === layer) ?? "search",
    byExpansions: byExpansions === true,
    step: isIndex(step) ? step : undefined,
  };
}

export function viewOf({ layer, byExpansions, step }: View): View {
  return { layer, byExpansions, step };
}

function isIndex(value: unknown): value is number {
  return typeof value === "number" && value >>> 0 === value;
}

function isSearch(value: unknown): value is SearchSettings {
  return (
    isRecord(value) &&
    typeof value.heuristic === "string" &&
    typeof value.weight === "number" &&
    (value.tieBreak === "index" || value.tieBreak === "deeper") &&
    typeof value.reopen === "boolean"
  );
}

export function writeWorkFile(work: Work): string {
  return `${JSON.stringify({ format: FILE_FORMAT, version: VERSION, ...work }, undefined, 1)}\n`;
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
  throw new InputError(
    "Это не файл лаборатории, или он повреждён. Карту в JSON записывай списком строк: [[1, 3], [0, 1]].",
  );
}
