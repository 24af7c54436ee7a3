import { keysUnder, readText, writeText } from "./areas";

/** Sent to `window` after any stored value, or the trouble with one, has changed in this tab or in another. */
export const STORE_CHANGE = "store-change";

/** Damaged texts are kept under this prefix until the user dismisses them. */
const DAMAGED = "damaged/";

/** For each key that the browser has refused, the text that it should hold. */
const unsaved = new Map<string, () => string>();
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

/** In a microtask, since trouble may be met while a page is being drawn. */
export function announceChange(): void {
  if (isAnnouncing) return;
  isAnnouncing = true;
  queueMicrotask(() => {
    isAnnouncing = false;
    window.dispatchEvent(new Event(STORE_CHANGE));
  });
}

/** Without `text`, notes that the key has been saved after all. */
export function noteUnsaved(key: string, text: (() => string) | undefined): void {
  if (text) unsaved.set(key, text);
  else unsaved.delete(key);
  announceChange();
}

export function noteNewer(): void {
  hasNewer = true;
  announceChange();
}

/** Keeps a copy, since the next save will write over the original. */
export function noteDamaged(key: string, text: string): void {
  if (!writeText("browser", DAMAGED + key, text)) damaged.set(DAMAGED + key, text);
  announceChange();
}

export function dismissDamaged(): void {
  for (const key of keysUnder("browser", DAMAGED)) writeText("browser", key, undefined);
  damaged.clear();
  announceChange();
}

export function unsavedTexts(): Map<string, string> {
  return new Map([...unsaved].map(([key, text]) => [key, text()]));
}

export function damagedTexts(): Map<string, string> {
  const kept = keysUnder("browser", DAMAGED).map((key): [string, string] => [key, readText("browser", key) ?? ""]);
  return new Map([...kept, ...damaged]);
}
