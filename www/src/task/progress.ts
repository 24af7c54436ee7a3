import { isRecord } from "../common/json";
import { Stored } from "../common/store";

/** What a student has done with one task or prediction. */
export interface TaskProgress {
  attempts: number;
  /** The last answer that could be read, as its task spells it. */
  answer?: string;
  /** What has been drawn or marked since, and not checked. */
  draft?: string;
  /** The furthest help opened: 1 for the hint, 2 for the solution. */
  help: number;
  /** How it was first answered rightly: with no help, after the hint, or after seeing the solution. */
  solved?: Solved;
}

const SOLVED = ["unaided", "hinted", "seen"] as const;
export type Solved = (typeof SOLVED)[number];

/** Sent to `window` after each change. */
export const PROGRESS_CHANGE = "progress-change";

const stored = new Stored<Record<string, TaskProgress>>({
  name: "progress",
  version: 1,
  revive: (data) => {
    const count = (value: unknown): number => (typeof value === "number" && value > 0 ? Math.floor(value) : 0);
    const revive = ({ attempts, answer, draft, help, solved }: Record<string, unknown>): TaskProgress => ({
      attempts: count(attempts),
      help: Math.min(count(help), 2),
      answer: typeof answer === "string" ? answer : undefined,
      draft: typeof draft === "string" ? draft : undefined,
      solved: SOLVED.find((known) => known === solved),
    });
    const entries = Object.entries(isRecord(data) ? data : {});
    return Object.fromEntries(entries.flatMap(([id, task]) => (isRecord(task) ? [[id, revive(task)]] : [])));
  },
});

/** Every task that was touched, by id, oldest first. */
export function allProgress(): Record<string, TaskProgress> {
  return stored.read();
}

export function progressOf(id: string): TaskProgress {
  return stored.read()[id] ?? { attempts: 0, help: 0 };
}

export function recordAttempt(id: string, answer: string, isRight: boolean): void {
  const before = progressOf(id);
  const solved = before.solved ?? (isRight ? SOLVED[before.help] : undefined);
  save({ ...stored.read(), [id]: { ...before, attempts: before.attempts + 1, answer, draft: undefined, solved } });
}

export function recordDraft(id: string, draft: string): void {
  save({ ...stored.read(), [id]: { ...progressOf(id), draft } });
}

export function recordHelp(id: string, help: number): void {
  const before = progressOf(id);
  save({ ...stored.read(), [id]: { ...before, help: Math.max(before.help, help) } });
}

export function forgetProgress(matches: (id: string) => boolean): void {
  save(Object.fromEntries(Object.entries(stored.read()).filter(([id]) => !matches(id))));
}

function save(tasks: Record<string, TaskProgress>): void {
  stored.write(tasks);
  window.dispatchEvent(new Event(PROGRESS_CHANGE));
}
