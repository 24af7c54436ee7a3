import { type Area, keysUnder, readText, writeText } from "./areas";
import { DAMAGED, placeOf } from "./slots";

/** Sent to `window` after any stored value, or the trouble with one, has changed in this tab or in another. */
export const STORE_CHANGE = "store-change";

/** A value that the browser has refused. */
export interface Unsaved {
  readonly area: Area | "large";
  readonly key: string;
  /** Whether losing it would be losing work. */
  readonly isWork: boolean;
  /** What its key should hold. */
  text(): string;
  retry(): void;
  /** Gives it up, since its owner is gone. */
  drop(): void;
}

const unsaved = new Set<Unsaved>();
/** Damaged texts that there was no room to copy. */
const damaged = new Map<string, string>();
let hasNewer = false;
let isAnnouncing = false;

export interface Trouble {
  /** Something will be lost when this page closes. */
  unsaved: boolean;
  damaged: boolean;
  /** Something was stored by a later release, and is left alone. */
  newer: boolean;
}

export function storeTrouble(): Trouble {
  return { unsaved: unsaved.size > 0, damaged: damagedTexts().size > 0, newer: hasNewer };
}

/** Whose values are unsaved or damaged. */
export function troubledPlaces(): ReturnType<typeof placeOf>[] {
  const unsavedWork = unsavedValues().filter(({ isWork }) => isWork);
  return [...unsavedWork.map(({ key }) => key), ...damagedTexts().keys()].map(placeOf);
}

/** In a microtask, since trouble may be met while a page is being drawn. */
export function announceChange(): void {
  if (isAnnouncing) return;
  isAnnouncing = true;
  queueMicrotask(() => {
    isAnnouncing = false;
    window.dispatchEvent(new Event(STORE_CHANGE));
  });
}

export function noteSaved(value: Unsaved, isSaved: boolean): void {
  if (isSaved) unsaved.delete(value);
  else unsaved.add(value);
  announceChange();
}

export function unsavedValues(area?: Unsaved["area"]): Unsaved[] {
  return [...unsaved].filter((value) => !area || value.area === area);
}

export function retryUnsaved(): void {
  for (const value of unsavedValues()) value.retry();
}

export function noteNewer(): void {
  if (!hasNewer) announceChange();
  hasNewer = true;
}

/** Keeps a copy, since the next save will write over the original. */
export function noteDamaged(key: string, text: string): void {
  if (!writeText("browser", DAMAGED + key, text)) damaged.set(DAMAGED + key, text);
  announceChange();
}

export function dismissDamaged(matches: (key: string) => boolean = () => true): void {
  for (const key of [...damagedTexts().keys()].filter(matches)) {
    writeText("browser", key, undefined);
    damaged.delete(key);
  }
  announceChange();
}

export function damagedTexts(): Map<string, string> {
  const kept = keysUnder("browser", DAMAGED).map((key): [string, string] => [key, readText("browser", key) ?? ""]);
  return new Map([...kept, ...damaged]);
}
