// Which works this tab has open, so that a reload does not bring another tab's.

import * as v from "valibot";
import { Stored } from "../base/store";
import { type Kind, type View, ViewSchema, WorkSchema } from "./work";

export interface TabWork {
  id: string;
  /** How this tab looked at it. */
  view?: View;
}

interface Tab extends Partial<Record<Kind, TabWork>> {
  kind?: Kind;
}

const TAB_WORK = v.optional(v.object({ id: v.string(), view: v.optional(ViewSchema) }));

const tab = new Stored<Tab>({
  name: "lab-tab",
  version: 1,
  area: "tab",
  isMinor: true,
  schema: v.object({ kind: v.optional(WorkSchema.entries.kind), map: TAB_WORK, graph: TAB_WORK, roads: TAB_WORK }),
  empty: {},
});

export function noteOpen(kind: Kind, work: TabWork): void {
  tab.write({ ...tab.read(), kind, [kind]: work });
}

/** The work of this kind, or of either, that this tab had open last. */
export function lastOpen(kind = tab.read().kind): TabWork | undefined {
  return kind && tab.read()[kind];
}
