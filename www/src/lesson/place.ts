// Where the window stands in a lesson, by entry of the tab's history, for a reload and for Back.

import * as v from "valibot";
import { newId, StoredList } from "../base/store";

const PLACE = v.object({
  lesson: v.string(),
  /** How many steps were unfolded. Version 1 showed them all. */
  shown: v.optional(v.number(), Number.MAX_SAFE_INTEGER),
  section: v.string(),
  /** Which of the section's paragraphs and figures is being read. */
  block: v.number(),
  /** How far that block's top is below the window's, in pixels. */
  offset: v.number(),
});

export type Place = v.InferOutput<typeof PLACE>;

const visits = new StoredList({
  name: "visit",
  version: 2,
  area: "tab",
  isMinor: true,
  schema: v.fallback(v.optional(PLACE), undefined),
  empty: undefined,
});

/** The id of the current entry of the history. */
export function currentVisit(): string {
  const state: unknown = history.state;
  if (v.is(v.object({ visit: v.string() }), state)) return state.visit;
  const visit = newId();
  history.replaceState({ visit }, "");
  return visit;
}

export function placeOf(visit: string): Place | undefined {
  return visits.item(visit).read();
}

export function keepPlace(visit: string, place: Place): void {
  visits.item(visit).write(place);
}
