// Each person's keys lie in a slot of their own. The first slot has no prefix, so what was stored before a browser could
// hold several people is that person's without being moved.

import * as v from "valibot";
import { parseJson } from "../json";
import { type Area, readText } from "./areas";
import { type Format, formatOf, type Owner, openEnvelope } from "./format";

/** Damaged texts are kept under this prefix until the user dismisses them. */
export const DAMAGED = "damaged/";

/** `removed` only grows: by it the other tabs learn to forget a person. */
export const SLOTS: Format<{ open: string; removed: string[] }> = {
  name: "people",
  version: 1,
  owner: "device",
  isMinor: true,
  schema: v.object({ open: v.string(), removed: v.array(v.string()) }),
  empty: { open: "", removed: [] },
};

/** The slot of a pupil whom the teacher plays. All that is in it lasts only as long as the tab. */
export const TRIAL = "trial";

let open: string | undefined;

/** The slot that this page reads and writes. It never changes under a drawn page. */
export function openSlot(): string {
  open ??= openEnvelope(SLOTS, parseJson(readText("browser", SLOTS.name) ?? "")).value.open;
  return open;
}

export function setOpenSlot(slot: string): void {
  open = slot;
}

/** Where a key is stored. */
export function fullKey({ owner = "person" }: { owner?: Owner }, key: string, slot = openSlot()): string {
  return owner === "person" && slot ? `@${slot}/${key}` : key;
}

export function areaOf({ area = "browser" }: { area?: Area }, full: string): Area {
  return full.startsWith(`@${TRIAL}/`) ? "tab" : area;
}

/** One person's values, or the teacher's. */
export type Holder = { owner: "person"; slot: string } | { owner: "teacher"; slot?: undefined };

/** The reverse of `fullKey`. A damaged text belongs to whoever had the value. */
export function placeOf(full: string): { owner: Owner; slot: string | undefined; key: string } {
  const [, damaged = "", slot = "", key = ""] = /^(damaged\/)?(?:@([^/]+)\/)?(.*)$/s.exec(full) ?? [];
  const owner = slot ? "person" : (formatOf(key)?.owner ?? "person");
  return { owner, slot: owner === "person" ? slot : undefined, key: damaged + key };
}

export function belongsTo(holder: Holder, full: string): boolean {
  const { owner, slot } = placeOf(full);
  return owner === holder.owner && slot === holder.slot;
}

/** An id that no other tab or browser will draw. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}
