// Which works this tab has open, so that a reload does not bring another tab's.

import { isRecord } from "../base/json";
import { Stored } from "../base/store";
import { type Kind, reviveView, type View } from "./work";

export interface TabWork {
  id: string;
  /** How this tab looked at it. */
  view?: View;
}

interface Tab extends Partial<Record<Kind, TabWork>> {
  kind?: Kind;
}

const tab = new Stored<Tab>({
  name: "lab-tab",
  version: 1,
  area: "tab",
  revive(data) {
    if (!isRecord(data)) return {};
    const work = (item: unknown): TabWork | undefined =>
      isRecord(item)
        ? { id: String(item.id), view: isRecord(item.view) ? reviveView(item.view) : undefined }
        : undefined;
    return { kind: data.kind === "graph" ? "graph" : "map", map: work(data.map), graph: work(data.graph) };
  },
});

export function noteOpen(kind: Kind, work: TabWork): void {
  tab.write({ ...tab.read(), kind, [kind]: work });
}

/** The work of this kind, or of either, that this tab had open last. */
export function lastOpen(kind = tab.read().kind): TabWork | undefined {
  return kind && tab.read()[kind];
}
