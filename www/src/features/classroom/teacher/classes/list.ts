// The teacher's classes, and what she has said about doubtful names.

import { digestOf, type Register, type ReportSender, type Seat } from "astar-wasm";
import * as v from "valibot";
import { FROM_FILE, newId, StoredList } from "../../../../base/store";

const Whole = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));
const ClassSchema = v.object({ name: v.string(), pupils: v.array(v.string()), isArchived: v.boolean() });
const SettledSchema = v.object({
  name: v.string(),
  device: Whole,
  seat: v.optional(v.object({ classId: v.string(), line: Whole, name: v.string() })),
});

type StoredClass = v.InferOutput<typeof ClassSchema>;
export type ListedClass = StoredClass & { id: string };
type Signature = Pick<ReportSender, "name" | "device">;

const classes = new StoredList<StoredClass | undefined>({
  name: "class",
  version: 1,
  owner: "teacher",
  schema: ClassSchema,
  empty: undefined,
  title: (_, value) => `список класса ${value?.name ?? ""}`,
  copies: {
    fingerprint: (value) => JSON.stringify([value?.name.replaceAll(FROM_FILE, ""), value?.pupils]),
    // Beside a present class with the same pupils, every report would fit two rows.
    rename: (value) => value && { ...value, name: value.name + FROM_FILE, isArchived: true },
  },
});

const settled = new StoredList<v.InferOutput<typeof SettledSchema> | undefined>({
  name: "settled-name",
  version: 1,
  owner: "teacher",
  schema: SettledSchema,
  empty: undefined,
  title: (_, value) => `чья это подпись: ${value?.name ?? ""}`,
});

/** By name, the archived ones last. */
export function listClasses(): ListedClass[] {
  const all = classes.all().flatMap(([id, value]) => (value ? [{ id, ...value }] : []));
  const { compare } = new Intl.Collator("ru", { numeric: true, ignorePunctuation: true });
  return all.sort((a, b) => Number(a.isArchived) - Number(b.isArchived) || compare(a.name, b.name));
}

/** «9 а» and «9-А» are one class. */
export function plainName(name: string): string {
  return name.toUpperCase().replace(/[\s"«»-]/g, "");
}

export function addClass(name: string, pupils: string[]): void {
  // By its name, so that «9А» from another browser's file is known for the same class.
  const named = classes.item(digestOf(plainName(name)));
  (named.exists ? classes.item(newId()) : named).write({ name, pupils, isArchived: false });
}

export function changeClass(id: string, changes: Partial<StoredClass>): void {
  classes.item(id).update((value) => value && { ...value, ...changes });
}

export function eraseClass(id: string): void {
  for (const [key, value] of settled.all()) if (value?.seat?.classId === id) settled.item(key).remove();
  classes.item(id).remove();
}

export function readRegister(): Register {
  return { classes: listClasses(), settled: settled.all().flatMap(([, value]) => value ?? []) };
}

function idOf({ name, device }: Signature): string {
  return digestOf(`${device} ${name}`);
}

/** Says whose reports these are, in this homework and in every other. Without a seat, they are an outsider's. */
export function settle(signatures: readonly Signature[], seat: Seat | undefined): void {
  for (const { name, device } of signatures) settled.item(idOf({ name, device })).write({ name, device, seat });
}
