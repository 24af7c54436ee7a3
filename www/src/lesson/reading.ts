import * as v from "valibot";
import { Stored, StoredList } from "../base/store";
import type { Lesson } from "./catalogue";

const Names = v.array(v.string());
const READING = v.object({ opened: Names, tried: Names, at: v.number() });

/** The names of the steps that she has opened and of those that she has tried, and when she last did either. */
export type Reading = v.InferOutput<typeof READING>;

const UNREAD: Reading = { opened: [], tried: [], at: 0 };

function join(own: Reading, other: Reading): Reading {
  const union = (list: "opened" | "tried"): string[] => [...new Set([...own[list], ...other[list]])].sort();
  return { opened: union("opened"), tried: union("tried"), at: Math.max(own.at, other.at) };
}

const readings = new StoredList<Reading>({
  name: "reading",
  version: 1,
  schema: READING,
  empty: UNREAD,
  title: "место в уроках",
  merge: join,
});

/** Before lessons unfolded, one place was kept for the whole course. It is no longer written. */
const oldPlace = new Stored({
  name: "place",
  version: 1,
  isMinor: true,
  schema: v.fallback(v.optional(v.looseObject({ lesson: v.string(), section: v.string() })), undefined),
  empty: undefined,
  merge: (own, restored) => own ?? restored,
});

export function readingOf({ id }: Lesson): Reading {
  return readings.item(id).read();
}

/** The section at which she left this lesson before lessons unfolded. */
export function releasedPlace({ id }: Lesson): string | undefined {
  const place = oldPlace.read();
  return place?.lesson === id ? place.section : undefined;
}

export function noteStep(lesson: Lesson, list: "opened" | "tried", name: string): void {
  if (readingOf(lesson)[list].includes(name)) return;
  const change = { ...UNREAD, [list]: [name], at: Date.now() };
  readings.item(lesson.id).update((reading) => join(reading, change));
}

export function forgetReading(lesson: Lesson): void {
  readings.item(lesson.id).remove();
  if (releasedPlace(lesson) !== undefined) oldPlace.remove();
}
