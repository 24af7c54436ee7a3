// A text that is typed on several devices. Typing replaces the version that she sees; a union keeps every version that
// neither side has replaced, so two texts that were written apart both stay until she chooses.

import { digestOf } from "astar-wasm";
import * as v from "valibot";
import { newId, openSlot } from "./slots";

interface Typed {
  text?: string;
}

interface Version<T> {
  /** One visit of one person. */
  writer: string;
  /** Which of that writer's writes it is. */
  count: number;
  /** When it was begun. The latest is shown. */
  at: number;
  value: T;
}

export interface Versions<T> {
  /** How many of each writer's writes are here or have been replaced. */
  seen: Record<string, number>;
  /** The shown one first. */
  versions: Version<T>[];
}

export const NO_VERSIONS: Versions<never> = { seen: {}, versions: [] };

export function versionsSchema<T>(value: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, Versions<T>> {
  const number = v.pipe(v.number(), v.finite());
  const version = v.object({ writer: v.string(), count: number, at: number, value });
  return v.object({ seen: v.record(v.string(), number), versions: v.array(version) });
}

/** A value from before versions were kept. Its content names it, so that every copy of it is the same version. */
export function firstVersion<T>(value: T): Versions<T> {
  const writer = digestOf(JSON.stringify(value)).slice(0, 10);
  const at = isBlank(value as Typed) ? 0 : 1;
  return { seen: { [writer]: 1 }, versions: [{ writer, count: 1, at, value }] };
}

export function joinVersions<T>(one: Versions<T>, other: Versions<T>): Versions<T> {
  const isIn = ({ versions }: Versions<T>, { writer, count }: Version<T>): boolean =>
    versions.some((version) => version.writer === writer && version.count === count);
  const isNewTo = ({ seen }: Versions<T>, { writer, count }: Version<T>): boolean => count > (seen[writer] ?? 0);
  const versions = [
    ...one.versions.filter((version) => isIn(other, version) || isNewTo(other, version)),
    ...other.versions.filter((version) => !isIn(one, version) && isNewTo(one, version)),
  ];
  const writers = Object.keys({ ...one.seen, ...other.seen }).sort();
  return {
    seen: Object.fromEntries(writers.map((id) => [id, Math.max(one.seen[id] ?? 0, other.seen[id] ?? 0)])),
    versions: versions.sort((a, b) => b.at - a.at || (a.writer < b.writer ? -1 : 1)),
  };
}

export function shownIn<T>({ versions }: Versions<T>): T | undefined {
  return versions[0]?.value;
}

function isBlank(value: Typed | null): boolean {
  return typeof value?.text !== "string" || !value.text.trim();
}

/** The versions that she has not seen in their place. */
function rivalsIn<T extends Typed>({ versions }: Versions<T>): Version<T>[] {
  return versions.filter(({ value }) => !isBlank(value) && value.text !== versions[0]?.value.text);
}

/** A writer of its own for each visit, so that a write that was lost unsaved never passes for replaced. */
const VISIT = newId().slice(0, 8);

/**
 * Puts a value in place of the shown one or, with `isChoice`, of all. Join the result to what is stored: that change
 * can be replayed.
 */
export function written<T extends Typed>(before: Versions<T>, value: T, isChoice = false): Versions<T> {
  const writer = VISIT + openSlot().slice(0, 4);
  const count = (before.seen[writer] ?? 0) + 1;
  const rivals = isChoice ? [] : rivalsIn(before);
  const [shown] = before.versions;
  const begun =
    shown?.writer === writer && !isBlank(shown.value) ? shown.at : Math.max(Date.now(), (shown?.at ?? 0) + 1);
  // An empty text never hides one that comes from elsewhere.
  const at = isBlank(value) && rivals.length === 0 ? 0 : begun;
  return { seen: { ...before.seen, [writer]: count }, versions: [{ writer, count, at, value }, ...rivals] };
}

/** Texts of which she has yet to choose one. */
export interface Rivalry {
  title: string;
  /** What happens to the rest. */
  keepsOthers: boolean;
  /** `at` is absent where the time is not known. */
  options: { text: string; at: number | undefined; choose(): void }[];
}

/** Nothing while there is one text. `choose` gets the chosen value and the other texts. */
export function optionsIn<T extends Typed>(
  kept: Versions<T>,
  choose: (value: T, others: string[]) => void,
): Rivalry["options"] {
  const rivals = rivalsIn(kept);
  if (rivals.length === 0) return [];
  const byText = new Map(
    [...kept.versions.slice(0, 1), ...rivals].map((version) => [version.value.text ?? "", version]),
  );
  return [...byText].map(([text, { at, value }]) => {
    const others = [...byText.keys()].filter((other) => other !== text && other.trim());
    return { text, at: at > 1e9 ? at : undefined, choose: () => choose(value, others) };
  });
}

const sources: (() => Rivalry[])[] = [];

export function addRivalries(source: () => Rivalry[]): void {
  sources.push(source);
}

/** The open person's. */
export function rivalries(): Rivalry[] {
  return sources.flatMap((source) => source()).filter(({ options }) => options.length > 0);
}
