import { levelOf } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { readLog } from "./practice/log";
import type { KindView } from "./practice/view";
import { allProgress, type TaskProgress } from "./progress";

/** From the best to the least. */
export const STANDINGS = {
  clean: ["✓", "решено самостоятельно"],
  mended: ["±", "решено после ошибок"],
  hinted: ["?", "решено с подсказкой"],
  seen: ["!", "решение подсмотрено"],
  begun: ["…", "начато"],
  untouched: ["·", "не начато"],
} as const;
export type Standing = keyof typeof STANDINGS;

export function standingFrom(
  kind: KindView,
  work: { isSolved: boolean; help: number; misses: number; hasTried: boolean },
): Standing {
  if (work.help > 1) return "seen";
  if (!work.isSolved) return work.hasTried ? "begun" : "untouched";
  return work.help > 0 ? "hinted" : work.misses > 0 && !kind.draftOf ? "mended" : "clean";
}

/** A solution opened after solving is no help. */
export function helpTaken({ solved, help }: TaskProgress): number {
  return solved ? ["unaided", "hinted", "seen"].indexOf(solved) : help;
}

export function standingOf(kind: KindView, progress: TaskProgress): Standing {
  const { solved, attempts, answer, draft } = progress;
  return standingFrom(kind, {
    isSolved: solved !== undefined,
    help: helpTaken(progress),
    misses: readLog(answer).misses,
    hasTried: attempts > 0 || draft !== undefined,
  });
}

/** A standing's sign, with its name or with another text. */
export function badge(standing: Standing, text?: string): TemplateResult {
  const [sign, name] = STANDINGS[standing];
  return text === undefined
    ? html`<span class="badge ${standing}"><b aria-hidden="true">${sign}</b> ${name}</span>`
    : html`<span class="badge ${standing}" title=${name}><b role="img" aria-label=${name}>${sign}</b> ${text}</span>`;
}

export const STANDINGS_KEY = html`<p class="legend standings">${(Object.keys(STANDINGS) as Standing[]).map((standing) => badge(standing))}</p>`;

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
