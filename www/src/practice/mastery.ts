import { levelOf } from "astar-wasm";
import { allProgress, type TaskProgress } from "../common/progress";
import { readLog } from "./log";
import type { KindView } from "./view";

/** From the best to the least. */
export const STANDINGS = {
  clean: ["✓", "решено самостоятельно"],
  mended: ["±", "решено после ошибок"],
  hinted: ["?", "решено с подсказкой"],
  seen: ["👁", "решение подсмотрено"],
  begun: ["…", "начато"],
  untouched: ["·", "не начато"],
} as const;
export type Standing = keyof typeof STANDINGS;

export function standingOf(kind: KindView, { solved, help, attempts, answer }: TaskProgress): Standing {
  if (solved === "unaided") return readLog(answer).misses > 0 && !kind.draftOf ? "mended" : "clean";
  return solved ?? (help > 1 ? "seen" : attempts > 0 ? "begun" : "untouched");
}

export interface Mastery {
  /** Each variant that was touched, oldest first. */
  variants: { variant: number; standing: Standing }[];
  /** The best standing at each level. */
  levels: Standing[];
  /** The lowest level with no clean solution; absent once the kind is mastered. */
  nextLevel: number | undefined;
}

export function masteryOf(kind: KindView): Mastery {
  const variants = Object.entries(allProgress()).flatMap(([id, progress]) => {
    const [page, name, variant] = id.split("/");
    return page === "practice" && name === kind.id
      ? [{ variant: Number(variant), standing: standingOf(kind, progress) }]
      : [];
  });
  const best = (level: number): Standing =>
    (Object.keys(STANDINGS) as Standing[]).find((standing) =>
      variants.some((task) => task.standing === standing && levelOf(task.variant) === level),
    ) ?? "untouched";
  const levels = [0, 1, 2].map(best);
  const open = levels.findIndex((standing) => standing !== "clean");
  return { variants, levels, nextLevel: open < 0 ? undefined : open };
}
