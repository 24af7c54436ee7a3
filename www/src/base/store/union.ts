// Taking all of one holder's values out of the store, and adding such values to it.

import { digestOf } from "astar-wasm";
import { parseJson } from "../json";
import { idsIn } from ".";
import { keysUnder, readText, writeText } from "./areas";
import { type Copies, emptyOf, type Format, formatOf, openEnvelope, spell, titleOf } from "./format";
import { envelopeOf, envelopesAt, eraseLarge, textOf, writeLarge } from "./large";
import { belongsTo, DAMAGED, fullKey, type Holder, placeOf } from "./slots";
import { damagedTexts, dismissDamaged, retryUnsaved, unsavedValues } from "./trouble";
import { valueAt } from "./value";

/** Stored texts by key, with no slot in the keys. */
export type Texts = Record<string, string>;

/** What adding has come to. The sets hold titles. */
export class Added {
  hasNew = false;
  isSaved = true;
  /** Damaged, or written by a later release. */
  readonly unread = new Set<string>();
  /** There is no union of these, so they stay as they were here. */
  readonly differing = new Set<string>();
  /** Kept beside the document that was here. */
  readonly copied = new Set<string>();
}

/** The keys that the browser keeps, or has failed to keep. */
export function allKeys(): string[] {
  return [...new Set([...keysUnder("browser", ""), ...unsavedValues("browser").map(({ key }) => key)])];
}

export function textsOf(holder: Holder): Texts {
  const texts = [
    ...keysUnder("browser", "").map((key) => [key, readText("browser", key) ?? ""] as const),
    ...unsavedValues("browser").map((value) => [value.key, value.text()] as const),
    ...damagedTexts(),
  ];
  return Object.fromEntries(
    texts.filter(([key]) => belongsTo(holder, key)).map(([key, text]) => [placeOf(key).key, text]),
  );
}

/** Joins texts to a person's values. Those that are the teacher's go to the teacher. */
export function addTexts(slot: string, texts: Texts, added = new Added()): Added {
  for (const [key, text] of Object.entries(texts)) {
    const format = formatOf(key);
    if (!format) keepUnknown(slot, key, text);
    else if (format.owner !== "device") {
      const restored = soundPart(format, key, parseJson(text), added);
      if (restored) addValue(format, slot, key, restored.value, added);
    }
  }
  return added;
}

export async function addLargeTexts(slot: string, texts: Texts, added: Added): Promise<void> {
  const incoming = Object.entries(texts).flatMap(([key, text]) => {
    const format = formatOf(key);
    if (!format) added.unread.add("другие записи");
    const restored = format && format.owner !== "device" && soundPart(format, key, envelopeOf(text), added);
    return restored ? [{ format, key: fullKey(format, key, slot), value: restored.value }] : [];
  });
  if (incoming.length === 0) return;
  const stored = await envelopesAt(incoming.map(({ key }) => key));
  const refused = new Set(unsavedValues("large").map(({ key }) => key));
  const changed = incoming.flatMap(({ format, key, value: restored }, index) => {
    const { value: own, isDamaged: isAbsent, isNewer } = openEnvelope(format, stored[index]);
    if (isNewer) return [];
    const value = isAbsent ? restored : (format.merge?.(own, restored) ?? own);
    const isNew = isAbsent || (value !== own && textOf(value) !== textOf(own));
    added.hasNew ||= isNew;
    return isNew || refused.has(key) ? [{ format, key, value }] : [];
  });
  if (changed.length > 0 && !(await writeLarge(changed))) added.isSaved = false;
}

/** Another release may know it. */
function keepUnknown(slot: string, key: string, text: string): void {
  const full = fullKey({}, key, slot);
  if (!key.startsWith("@") && !key.startsWith(DAMAGED) && readText("browser", full) === undefined)
    writeText("browser", full, text);
}

function soundPart<T>(format: Format<T>, key: string, envelope: unknown, added: Added): { value: T } | undefined {
  const { value, isDamaged, isNewer } = openEnvelope(format, envelope);
  if (!isDamaged && !isNewer) return { value };
  if (!format.isMinor) added.unread.add(titleOf(format, key, value));
  return textOf(value) === textOf(emptyOf(format)) ? undefined : { value };
}

function addValue<T>(format: Format<T>, slot: string, key: string, restored: T, added: Added): void {
  const { merge, copies } = format;
  const place = copies && restored !== undefined ? documentKey(format, copies, slot, key, restored) : key;
  const item = valueAt(format, place, slot);
  const own = item.exists ? item.read() : undefined;
  const isCopy = own === undefined && place !== key;
  const incoming = copies && isCopy ? copies.rename(restored) : restored;
  const join = (value: T): T => (value === undefined ? incoming : (merge?.(value, incoming) ?? value));
  if (own === undefined || spell(format, join(own)) !== spell(format, own)) {
    if (own === undefined) item.write(incoming);
    else item.update(join);
    added.hasNew ||= !format.isMinor;
    if (isCopy) added.copied.add(titleOf(format, key, restored));
  } else if (!merge && !copies && !format.isMinor && spell(format, own) !== spell(format, restored))
    added.differing.add(titleOf(format, key, restored));
  added.isSaved &&= item.isSaved;
}

/** The key of the same document if it is here, or else a free one. */
function documentKey<T>(format: Format<T>, copies: Copies<T>, slot: string, key: string, restored: T): string {
  const fingerprintAt = (key: string): string | undefined => {
    const item = valueAt(format, key, slot);
    return item.exists && item.read() !== undefined ? copies.fingerprint(item.read()) : undefined;
  };
  const fingerprint = copies.fingerprint(restored);
  const family = key.replace(/~.*/s, "");
  const relatives = idsIn(format, slot)
    .map((id) => `${format.name}/${id}`)
    .filter((other) => other.replace(/~.*/s, "") === family);
  const same = relatives.find((other) => fingerprintAt(other) === fingerprint);
  if (same) return same;
  let free = key;
  while (fingerprintAt(free) !== undefined) free = `${family}~${digestOf(free + fingerprint).slice(0, 8)}`;
  return free;
}

/** Takes a person out of this browser and this tab. */
export function eraseSlot(slot: string): Promise<void> {
  const holder = { owner: "person", slot } as const;
  for (const value of unsavedValues()) if (belongsTo(holder, value.key)) value.drop();
  for (const area of ["browser", "tab"] as const) {
    for (const key of keysUnder(area, "")) if (belongsTo(holder, key)) writeText(area, key, undefined);
  }
  dismissDamaged((key) => belongsTo(holder, key));
  retryUnsaved();
  return eraseLarge(holder);
}
