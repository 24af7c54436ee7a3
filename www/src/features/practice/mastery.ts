import { type Mastery, masteryFrom, type TriedVariant } from "astar-wasm";
import { progressOf, touchedTasks } from "../../task/progress";
import { progressId, readVariant } from "./variants";

/** With each variant that was tried. */
export function masteryOf(kind: string): Mastery & { variants: TriedVariant[] } {
  const variants = touchedTasks().flatMap((id) => {
    const variant = readVariant(id.split("/")[2] ?? "");
    if (!variant || id !== progressId({ kind, variant })) return [];
    const { standing, touchedAt } = progressOf(id);
    return standing === "untouched" ? [] : [{ variant, standing, touchedAt }];
  });
  return { ...masteryFrom(variants), variants };
}
