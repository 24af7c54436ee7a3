import { challengeLevels, compareTraps, type TrapScore, viewTrap } from "astar-wasm";
import * as v from "valibot";
import { Stored } from "../../../base/store";
import {
  addRivalries,
  firstVersion,
  joinVersions,
  NO_VERSIONS,
  optionsIn,
  shownIn,
  versionsSchema,
  written,
} from "../../../base/store/versions";

/** Two traps' codes. Their scores are not kept: the engine works them out. */
export interface LevelRecord {
  draft: string;
  best: string;
}

const DRAFTS = versionsSchema(v.object({ text: v.string() }));
const LEVELS = v.record(v.string(), v.unknown());
const KEPT = v.object({ draft: v.unknown(), best: v.unknown() });

type Records = Record<string, { draft: v.InferOutput<typeof DRAFTS>; best: string }>;

const NONE: Records[string] = { draft: NO_VERSIONS, best: "" };

/** A damaged trap costs only itself. */
function revive(data: unknown = {}, version: number, lose: () => void): Records {
  if (!v.is(LEVELS, data)) lose();
  const entries = Object.entries(v.is(LEVELS, data) ? data : {}).map(([level, record]) => {
    const isTrap = (code: unknown): code is string => typeof code === "string" && !viewTrap(level, code).error;
    const kept = v.is(KEPT, record) ? record : undefined;
    const { success, output } = v.safeParse(DRAFTS, version === 1 ? firstVersion({ text: kept?.draft }) : kept?.draft);
    const drafts = success && output.versions.every(({ value }) => isTrap(value.text)) ? output : undefined;
    if (!drafts || !isTrap(kept?.best)) lose();
    return [level, { draft: drafts ?? NO_VERSIONS, best: isTrap(kept?.best) ? kept.best : "" }];
  });
  return Object.fromEntries(entries);
}

function merge(own: Records, restored: Records): Records {
  const joined = Object.entries(restored).map(([level, { draft, best }]) => {
    const here = own[level] ?? NONE;
    return [level, { draft: joinVersions(here.draft, draft), best: better(level, best, here.best) }];
  });
  return { ...own, ...Object.fromEntries(joined) };
}

function better(level: string, challenger: string, holder: string): string {
  return compareTraps(level, challenger, holder) > 0 ? challenger : holder;
}

const stored = new Stored<Records>({ name: "challenges", version: 2, title: "ловушки", revive, merge });

export function recordOf(level: string): LevelRecord {
  const { draft, best } = stored.read()[level] ?? NONE;
  return { draft: shownIn(draft)?.text ?? "", best };
}

/** Keeps what is on her map, and makes it her best if it is. */
export function keepTrap(level: string, text: string, isChoice = false): void {
  const draft = written((stored.read()[level] ?? NONE).draft, { text }, isChoice);
  stored.update((records) => merge(records, { [level]: { draft, best: text } }));
}

addRivalries(() =>
  Object.entries(stored.read()).map(([level, { draft }]) => {
    const options = optionsIn(draft, ({ text }) => keepTrap(level, text, true));
    const drawn = options.map((option) => ({ ...option, text: viewTrap(level, option.text).map }));
    return { title: "Карта-ловушка для поиска", keepsOthers: false, options: drawn };
  }),
);

/** Nothing, if the trap does not fool the search. */
export function scoreOf(level: string, code: string): TrapScore | undefined {
  const { result } = viewTrap(level, code);
  return result.kind === "fooled" ? result.score : undefined;
}

export const STARS_A_LEVEL = 3;

/** Over all levels. */
export function starCount(): { earned: number; possible: number } {
  const stars = challengeLevels().map(({ id }) => scoreOf(id, recordOf(id).best)?.stars ?? 0);
  return { earned: stars.reduce((sum, count) => sum + count, 0), possible: stars.length * STARS_A_LEVEL };
}
