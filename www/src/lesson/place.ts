import { isRecord } from "../base/json";
import { newId, Stored, StoredList } from "../base/store";
import { lessonAt } from "./catalogue";

/** Where a reader is in a lesson. It is counted from a section, so an edit of the lesson moves it only a little. */
export interface Place {
  lesson: string;
  section: string;
  /** The section's heading. */
  title: string;
  /** Which of the section's paragraphs and figures is at the top of the window. */
  block: number;
  /** How far that block's top is below the window's, in pixels. */
  offset: number;
}

function revive(data: unknown): Place | undefined {
  const { lesson, section, title, block, offset } = isRecord(data) ? data : ({} as Record<string, unknown>);
  const isNamed = typeof lesson === "string" && typeof section === "string" && typeof title === "string";
  return isNamed && typeof block === "number" && typeof offset === "number"
    ? { lesson, section, title, block, offset }
    : undefined;
}

const latest = new Stored({ name: "place", version: 1, revive, merge: (own, restored) => own ?? restored });
/** By entry of the tab's history, for a reload and for Back. */
const visits = new StoredList({ name: "visit", version: 1, revive, area: "tab" });

/** Where she last read, in any tab, with the address that leads back there. */
export function lastPlace(): (Place & { address: string }) | undefined {
  const place = latest.read();
  if (!place || !lessonAt(place.lesson)) return undefined;
  return { ...place, address: `#/${place.lesson}${place.section && `/${place.section}`}?resume` };
}

/** The id of the current entry of the history. */
export function currentVisit(): string {
  const state: unknown = history.state;
  if (isRecord(state) && typeof state.visit === "string") return state.visit;
  const visit = newId();
  history.replaceState({ visit }, "");
  return visit;
}

export function placeOf(visit: string): Place | undefined {
  return visits.item(visit).read();
}

export function keepPlace(visit: string, place: Place): void {
  visits.item(visit).write(place);
  // The top of a lesson is where she scrolls to reach the menu, not where she stopped reading.
  if (place.section) latest.write(place);
}
