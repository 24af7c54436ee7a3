// One person's work, or the teacher's data, as a file.

import * as v from "valibot";
import { parseJson } from "../json";
import { formatOf } from "./format";
import { largeTexts } from "./large";
import {
  addPerson,
  aliasOf,
  IDENTITY,
  type Identity,
  identity,
  isPinned,
  listPeople,
  nameAlias,
  namesOf,
  openPerson,
  slotsWithWork,
  switchTo,
} from "./people";
import { type Holder, openSlot } from "./slots";
import { retryUnsaved } from "./trouble";
import { type Added, addLargeTexts, addTexts, type Texts, textsOf } from "./union";
import { addEarlier, type Upgraded, upgraded, upgradeStored } from "./upgrade";

const FORMAT = "honest-path-backup";
const VERSION = 2;

/** A value that is not a text is named later, with the damaged ones. */
const TEXTS = v.record(v.string(), v.fallback(v.string(), ""));
const HEAD = v.object({ format: v.literal(FORMAT), version: v.number() });
const BODY = v.object({ values: TEXTS, large: v.optional(TEXTS, {}) });

/** All that this browser keeps, or has failed to keep, of one person's or of the teacher's. */
export async function writeBackup(owner: Holder["owner"] = "person", slot = openSlot()): Promise<string> {
  upgradeStored();
  const holder: Holder = owner === "person" ? { owner, slot } : { owner };
  // By her id the file will find her again.
  const known = identity.of(slot);
  if (owner === "person" && !known.exists) known.write(known.read());
  const file = { format: FORMAT, version: VERSION, values: textsOf(holder), large: await largeTexts(holder) };
  return `${JSON.stringify(file, undefined, 1)}\n`;
}

export interface Backup extends Upgraded {
  large: Texts;
  /** Absent if it holds only the teacher's data. */
  person: Identity | undefined;
}

export function readBackup(text: string): Backup | "notBackup" | "damaged" | "newer" {
  const file = parseJson(text);
  if (!v.is(HEAD, file)) return text.slice(0, 200).includes(FORMAT) ? "damaged" : "notBackup";
  if (file.version > VERSION) return "newer";
  const body = v.safeParse(BODY, file);
  if (!body.success) return "damaged";
  const { values, large } = body.output;
  const isPersons = Object.keys(values).some((key) => formatOf(key) && (formatOf(key)?.owner ?? "person") === "person");
  const named = v.safeParse(v.object({ data: IDENTITY }), parseJson(values.student ?? ""));
  const person = named.success ? named.output.data : v.parse(IDENTITY, {});
  return { ...upgraded(values), large, person: isPersons ? person : undefined };
}

/** The slot of the person here whose work a file holds, or `undefined` if she has to be asked. */
export function ownerOf({ person }: Backup): string | undefined {
  upgradeStored();
  const [open, people] = [openPerson(), listPeople()];
  if (!person) return open.slot;
  const [name, outside] = [nameAlias(person.name), aliasOf(person, "outside")];
  const known = people.filter((other) => {
    const names = namesOf(other);
    if (outside && aliasOf(other, "outside")) return names.includes(`outside:${outside}`);
    if (name && other.name.trim()) return names.includes(name);
    return namesOf(person).some((alias) => names.includes(alias));
  });
  if (known.some(({ slot }) => slot === open.slot)) return open.slot;
  if (known.length > 0) return known.length === 1 ? known[0]?.slot : undefined;
  const isEmpty = !open.name.trim() && !slotsWithWork().has(open.slot);
  return isEmpty || (!name && people.length === 1) ? open.slot : undefined;
}

/** Joins a file to the work of the person in this slot, or of a new one, and opens her. It replaces nothing. */
export async function restoreBackup({ own, earlier, large }: Backup, slot = addPerson()): Promise<Added> {
  upgradeStored();
  retryUnsaved();
  const added = addEarlier(earlier, addTexts(slot, own));
  await addLargeTexts(slot, large, added);
  if (slot !== openSlot() && !isPinned()) switchTo(slot);
  return added;
}
