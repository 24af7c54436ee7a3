// The people whose work is in this browser, and whose is open. Switching is a convenience, and no lock.

import { randomBelow, seedOf } from "astar-wasm";
import * as v from "valibot";
import { Stored } from ".";
import { formatOf } from "./format";
import { isLargeUnread, largeTexts } from "./large";
import { newId, openSlot, placeOf, SLOTS, setOpenSlot, TRIAL } from "./slots";
import { announceChange } from "./trouble";
import { type Added, addLargeTexts, addTexts, allKeys, eraseSlot, textsOf } from "./union";

/** Sent to `window` before another person is opened. What is written while it is handled is still the last one's. */
export const PERSON_LEAVING = "person-leaving";

export const LONGEST_NAME = 60;

export interface Identity {
  /** A report's `device`. */
  id: number;
  /** As it was typed. */
  name: string;
  /** What else she is known by: `id:…` and `name:…` of joined copies, `outside:…` from an LMS, `until:…` of a hand-over. */
  aliases: string[];
}

export interface Person extends Identity {
  slot: string;
}

const newDevice = (): number => randomBelow(1_000_000_000);

export const IDENTITY = v.object({
  id: v.fallback(
    v.pipe(
      v.number(),
      v.transform((id) => id >>> 0),
    ),
    newDevice,
  ),
  name: v.fallback(v.string(), ""),
  aliases: v.fallback(v.array(v.string()), []),
});

export const identity = new Stored<Identity>({
  name: "student",
  version: 2,
  isMinor: true,
  revive: (data) => v.parse(IDENTITY, v.is(v.looseObject({}), data) ? data : {}),
  merge: (own, restored) => {
    const { id, name } = own.name.trim() || !restored.name.trim() ? own : restored;
    return { id, name, aliases: [...new Set([...namesOf(own), ...namesOf(restored)])].sort() };
  },
});

const slots = new Stored(SLOTS);
let pinned: { outsideId: string; name: string } | undefined;
let knownRemovals: number | undefined;

/** Case, ё, punctuation and the order of words do not count, as in the teacher's table. */
export function nameAlias(name: string): string | undefined {
  return name.trim() ? `name:${seedOf(name)}` : undefined;
}

/** Everything that she is known by. */
export function namesOf({ id, name, aliases }: Identity): string[] {
  return [`id:${id}`, nameAlias(name) ?? [], aliases].flat();
}

export function aliasOf({ aliases }: Identity, kind: "outside" | "until"): string | undefined {
  return aliases.find((alias) => alias.startsWith(`${kind}:`))?.slice(kind.length + 1);
}

function personIn(slot: string): Person {
  return { ...identity.of(slot).read(), slot };
}

export function openPerson(): Person {
  return personIn(openSlot());
}

export function slotsWithWork(): Set<string> {
  const places = allKeys().map(placeOf);
  return new Set(places.flatMap(({ slot, key }) => (slot !== undefined && isWork(key) ? [slot] : [])));
}

function isWork(key: string): boolean {
  const format = formatOf(key);
  return format !== undefined && !format.isMinor;
}

/** The open person, and all who have a name or some work; by name. */
export function listPeople(): Person[] {
  const working = slotsWithWork();
  const leftAt = (person: Person): number => Number(aliasOf(person, "until")) || Number.MAX_VALUE;
  const all = new Set([openSlot(), ...allKeys().flatMap((key) => placeOf(key).slot ?? [])]);
  return [...all]
    .map(personIn)
    .filter(({ slot, name }) => slot === openSlot() || name.trim() || working.has(slot))
    .sort(
      (a, b) =>
        Number(!a.name) - Number(!b.name) ||
        a.name.localeCompare(b.name, "ru") ||
        leftAt(b) - leftAt(a) ||
        (a.slot < b.slot ? -1 : 1),
    );
}

/** Someone else here who has this name. An LMS tells its namesakes apart by itself. */
export function namesake(name: string, slot = openSlot()): Person | undefined {
  const alias = nameAlias(name);
  if (!alias || isPinned()) return undefined;
  return listPeople().find(
    (other) => other.slot !== slot && nameAlias(other.name) === alias && !aliasOf(other, "outside"),
  );
}

export function renamePerson(name: string): void {
  identity.update((person) => ({ ...person, name }));
}

/** Adds a person without opening her, and gives her slot. */
export function addPerson(name = "", aliases: string[] = []): string {
  const slot = newId();
  identity.of(slot).write({ id: newDevice(), name, aliases });
  return slot;
}

function show(slot: string): void {
  if (slot === openSlot()) return;
  window.dispatchEvent(new Event(PERSON_LEAVING));
  setOpenSlot(slot);
  announceChange();
}

/** In every tab. */
export function switchTo(slot: string): void {
  show(slot);
  if (!pinned) slots.update((known) => ({ ...known, open: slot }));
}

/** Opens an empty place for the next person, or the work of the one who has this name here. */
export function startNewPerson(name = ""): void {
  const last = openPerson();
  if (name.trim() && nameAlias(name) === nameAlias(last.name)) return;
  // One who has no name will know her work by the time at which she left it.
  if (!last.name.trim() && !aliasOf(last, "until") && slotsWithWork().has(last.slot))
    identity.update((person) => ({ ...person, aliases: [...person.aliases, `until:${Date.now()}`] }));
  switchTo(namesake(name)?.slot ?? addPerson(name));
}

/** Ties this page, and no other, to the person whom an LMS names. */
export function openOutsidePerson(outsideId: string, name: string): void {
  pinned = { outsideId, name };
  const alias = `outside:${outsideId}`;
  show(listPeople().find(({ aliases }) => aliases.includes(alias))?.slot ?? addPerson(name, [alias]));
  if (name.trim() && openPerson().name !== name) renamePerson(name);
}

/** Opens the pupil whom the teacher plays, in this tab alone. */
export function openTrial(): void {
  if (!pinned) show(TRIAL);
}

/** Erases that pupil, and goes back to the browser's open person. */
export function closeTrial(): void {
  if (isTrial()) show(slots.read().open);
  void eraseSlot(TRIAL);
}

export function isTrial(): boolean {
  return openSlot() === TRIAL;
}

/** Whether this page keeps its person, whoever is opened in other tabs. */
export function isPinned(): boolean {
  return pinned !== undefined || isTrial();
}

/** Erases all of a person's work from this browser. In her place opens nobody else's work, but an empty one. */
export function removePerson(slot: string): Promise<void> {
  if (slot === openSlot()) show(newId());
  const erased = eraseSlot(slot);
  const next = openSlot();
  slots.update(({ open, removed }) => ({ open: open === slot ? next : open, removed: [...removed, slot] }));
  return erased;
}

/** Makes two people one, in the slot `into`. The other stays only if something of hers could not be joined. */
export async function joinPeople(from: string, into: string): Promise<Added> {
  switchTo(into);
  const holder = { owner: "person", slot: from } as const;
  const added = addTexts(into, textsOf(holder));
  await addLargeTexts(into, await largeTexts(holder), added);
  if (isLargeUnread()) added.unread.add("большие файлы");
  if (added.isSaved && added.unread.size + added.differing.size === 0) await removePerson(from);
  else identity.of(from).update(({ id, name }) => ({ id, name: name && `${name} (копия)`, aliases: [] }));
  return added;
}

/** Takes up what another tab has done to the people. Call it once as the page starts, and at each `storage` event. */
export function followPeople(): void {
  const { open, removed } = slots.read();
  const gone = removed.slice(knownRemovals ?? removed.length);
  knownRemovals = removed.length;
  const wasRemoved = gone.includes(openSlot());
  if (!isPinned() || wasRemoved) show(open);
  // Again, for what this tab has written or held since.
  for (const slot of gone) void eraseSlot(slot);
  if (pinned && wasRemoved) openOutsidePerson(pinned.outsideId, pinned.name);
}
