// A work, and its form in links and files.

import * as v from "valibot";
import { isRecord, parseJson } from "../base/json";
import { ALGORITHMS, TIES } from "../engine/choices";
import { InputError } from "../engine/problems";

/** Of links and files. Each older one is a subset of it. */
export const VERSION = 3;
export const MOST_SEARCHES = 3;
/** In km/h, for the straight line on roads. */
export const SPEEDS = { least: 1, most: 1000 };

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

export const KIND_NAMES = { map: "Карта", graph: "Граф", roads: "Дороги" };
export type Kind = keyof typeof KIND_NAMES;

const Index = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));
const Flag = v.fallback(v.boolean(), false);
/** Absent while it is off. */
const Option = v.fallback(v.optional(v.literal(true)), undefined);

/** A choice that the algorithm has no use for is kept, and comes back with an algorithm that has. */
const SearchSchema = v.object({
  algorithm: v.optional(v.picklist(ALGORITHMS), "astar"),
  /** Tree search, on graphs. */
  tree: Flag,
  /** A map's formula, or on roads the name of an estimate. A graph carries its own h, and ignores this. */
  heuristic: v.string(),
  weight: v.pipe(v.number(), v.transform(roundWeight)),
  tieBreak: v.picklist(TIES),
  reopen: v.boolean(),
  /** Roads only: the straight line's km/h, if not the network's top speed, and the search from both ends. */
  speed: v.optional(v.pipe(v.number(), v.minValue(SPEEDS.least), v.maxValue(SPEEDS.most))),
  bidirectional: Option,
});

/** How a work is looked at. */
export const ViewSchema = v.object({
  layer: v.fallback(v.picklist(LAYERS), "search"),
  /** The timeline counts expansions and not single events, as it always does with several searches. */
  byExpansions: Flag,
  /** The place on the timeline; absent at its end. */
  step: v.fallback(v.optional(Index), undefined),
  showsTable: Option,
});

/** All that the lab shows, as plain data: what a link, a file, the storage and the undo history hold. */
export const WorkSchema = v.object({
  kind: v.picklist(Object.keys(KIND_NAMES) as Kind[]),
  /** A map's or a graph's text; for roads, which network it is. */
  text: v.string(),
  /** What is typed in place of a graph's text, and cannot be read yet. */
  draft: v.fallback(v.optional(v.string()), undefined),
  start: Index,
  goal: Index,
  diagonal: Flag,
  landmarks: v.array(Index),
  searches: v.pipe(v.array(SearchSchema), v.minLength(1), v.maxLength(MOST_SEARCHES)),
  /** An edit in a graph's picture works its h out anew, from the positions. */
  followsPositions: Option,
  /** Roads only: what a trip costs, and the streets that are slow or shut. */
  measure: v.optional(v.picklist(["seconds", "metres"])),
  jams: v.optional(v.array(Index)),
  closed: v.optional(v.array(Index)),
  ...ViewSchema.entries,
});

export type SearchSettings = v.InferOutput<typeof SearchSchema>;
export type View = v.InferOutput<typeof ViewSchema>;
export type Work = v.InferOutput<typeof WorkSchema>;
/** A work whose text is its whole world. */
export type TextWork = Work & { kind: "map" | "graph" };

export const PLAIN_SEARCH: SearchSettings = {
  algorithm: "astar",
  tree: false,
  heuristic: "manhattan",
  weight: 1,
  tieBreak: "index",
  reopen: false,
};

export function isTextWork(work: Work | undefined): work is TextWork {
  return work !== undefined && work.kind !== "roads";
}

export function newWork(kind: Kind, text: string, start: number, goal: number): Work {
  const searches = [PLAIN_SEARCH];
  return { kind, text, start, goal, diagonal: false, landmarks: [], searches, layer: "search", byExpansions: false };
}

/** Rounds as the engine does, so that the weight shown is the weight used. */
export function roundWeight(weight: number): number {
  return Math.round(Math.round(weight * 1e6) / 1e4) / 100;
}

/** The work that this JSON value holds, if it has the right shape. The engine judges its text and its numbers. */
export function reviveWork(data: unknown): Work | undefined {
  const { success, output } = v.safeParse(WorkSchema, data);
  return success ? output : undefined;
}

export function viewOf({ layer, byExpansions, step, showsTable }: View): View {
  return { layer, byExpansions, step, showsTable };
}

/** The same text for two works that differ only in their `text`, or in how they are looked at. */
export function settingsOf(work: Omit<Work, "text" | "draft">): string {
  return JSON.stringify(v.parse(v.omit(WorkSchema, ["text", "draft", ...v.keyof(ViewSchema).options]), work));
}

/** `more` goes into the file beside the work. */
export function writeWorkFile(work: Work, more: object = {}): string {
  return `${JSON.stringify({ format: FILE_FORMAT, version: VERSION, ...work, ...more }, undefined, 1)}\n`;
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
