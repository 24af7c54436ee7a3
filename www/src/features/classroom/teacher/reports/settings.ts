// What the teacher has set for one homework, by its id.

import { homeworkLimits, type RowDecision } from "astar-wasm";
import * as v from "valibot";
import { StoredList } from "../../../../base/store";

export const Decision = v.union([v.picklist(["parted", "removed"]), v.object({ joined: v.string() })]);

const Percent = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100));
const SettingsSchema = v.object({
  isArchived: v.boolean(),
  thresholds: v.optional(v.pipe(v.array(Percent), v.length(3))),
  /** By a report's id. */
  decisions: v.record(v.string(), Decision),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const settings = new StoredList<Settings>({
  name: "assignment",
  version: 1,
  owner: "teacher",
  schema: SettingsSchema,
  empty: { isArchived: false, decisions: {} },
  merge: (own, restored) => ({
    isArchived: own.isArchived,
    thresholds: own.thresholds ?? restored.thresholds,
    decisions: { ...restored.decisions, ...own.decisions },
  }),
});

export function changeSettings(homework: string, changes: Partial<Settings>): void {
  settings.item(homework).update((old) => ({ ...old, ...changes }));
}

/** The least per cent of the points for a 3, a 4 and a 5. */
export function thresholdsOf(homework: string): number[] {
  return settings.item(homework).read().thresholds ?? homeworkLimits().thresholds;
}

export function decide(homework: string, reports: readonly string[], decision: RowDecision | undefined): void {
  settings.item(homework).update((old) => {
    const others = Object.entries(old.decisions).filter(([id]) => !reports.includes(id));
    const decided = decision ? reports.map((id) => [id, decision] as const) : [];
    return { ...old, decisions: Object.fromEntries([...others, ...decided]) };
  });
}
