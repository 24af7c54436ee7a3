import { type Mastery, masteryFrom, type TriedVariant } from "astar-wasm";
import { html, nothing } from "lit";
import { badge, STANDINGS } from "../../task/marks";
import { draftedTasks, progressOf, touchedTasks } from "../../task/progress";
import { LEVELS, progressId, readVariant } from "./variants";

/** With each variant that was tried. One that has only a draft counts as begun. */
export function masteryOf(kind: string): Mastery & { variants: TriedVariant[] } {
  const drafted = draftedTasks();
  const variants = [...new Set([...touchedTasks(), ...drafted])].flatMap((id): TriedVariant[] => {
    const variant = readVariant(id.split("/")[2] ?? "");
    if (!variant || id !== progressId({ kind, variant })) return [];
    const { standing, touchedAt } = progressOf(id);
    if (standing !== "untouched") return [{ variant, standing, touchedAt }];
    return drafted.includes(id) ? [{ variant, standing: "begun", touchedAt }] : [];
  });
  return { ...masteryFrom(variants), variants };
}

/** Her best at each level, and how many she has solved in each way. Nothing before she has begun. */
export function levelMarks(kind: string): unknown {
  const { levels, variants, nextLevel } = masteryOf(kind);
  if (variants.length === 0) return nothing;
  const counts = (["clean", "mended", "hinted", "seen"] as const).flatMap((standing) => {
    const count = variants.filter((task) => task.standing === standing).length;
    return count ? [`${STANDINGS[standing][1]}: ${count}`] : [];
  });
  return html`${nextLevel === undefined ? html`<b class="good">освоено</b>` : levels.map((standing, level) => badge(standing, LEVELS[level]))}
    <span class="muted">${counts.join("; ")}</span>`;
}
