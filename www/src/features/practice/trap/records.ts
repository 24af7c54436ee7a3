import { challengeLevels, compareTraps, type TrapScore, viewTrap } from "astar-wasm";
import { isRecord } from "../../../base/json";
import { Stored } from "../../../base/store";

/** Two traps' codes. Their scores are not kept: the engine works them out. */
export interface LevelRecord {
  draft: string;
  best: string;
}

type Records = Record<string, LevelRecord>;

const NONE: LevelRecord = { draft: "", best: "" };

function revive(data: unknown, _version: number, lose: () => void): Records {
  if (data !== undefined && !isRecord(data)) lose();
  const sound = (level: string, code: unknown): string => {
    if (typeof code === "string" && !viewTrap(level, code).error) return code;
    lose();
    return "";
  };
  const entries = Object.entries(isRecord(data) ? data : {}).map(([level, record]) => {
    const { draft, best } = isRecord(record) ? record : ({} as Record<string, unknown>);
    return [level, { draft: sound(level, draft), best: sound(level, best) }];
  });
  return Object.fromEntries(entries);
}

function merge(own: Records, restored: Records): Records {
  const joined = Object.entries(restored).map(([level, { draft, best }]) => {
    const here = own[level] ?? NONE;
    return [level, { draft: here.draft || draft, best: better(level, best, here.best) }];
  });
  return { ...own, ...Object.fromEntries(joined) };
}

function better(level: string, challenger: string, holder: string): string {
  return compareTraps(level, challenger, holder) > 0 ? challenger : holder;
}

const stored = new Stored<Records>({ name: "challenges", version: 1, revive, merge });

export function recordOf(level: string): LevelRecord {
  return stored.read()[level] ?? NONE;
}

/** Keeps what is on her map, and makes it her best if it is. */
export function keepTrap(level: string, draft: string): void {
  stored.update((records) => ({
    ...records,
    [level]: { draft, best: better(level, draft, records[level]?.best ?? "") },
  }));
}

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
