// Version 1 of progress is only read: it is the beginning of each task's log.

import { type LogEntry, logOfVersion1, type ProgressVersion1 } from "astar-wasm";
import { isRecord, parseJson } from "../base/json";
import { Stored } from "../base/store";

interface Summary extends Omit<ProgressVersion1, "replies"> {
  attempts: number;
  draft?: string;
}

const SOLVED = ["unaided", "hinted", "seen"] as const;

function reviveSummary({ attempts, answer, draft, help, solved }: Record<string, unknown>): Summary {
  const count = (value: unknown): number => (typeof value === "number" && value > 0 ? Math.floor(value) : 0);
  return {
    attempts: count(attempts),
    help: Math.min(count(help), 2),
    answer: typeof answer === "string" ? answer : undefined,
    draft: typeof draft === "string" ? draft : undefined,
    solved: SOLVED.find((known) => known === solved),
  };
}

const summaries = new Stored<Record<string, Summary>>({
  name: "progress",
  version: 1,
  revive: (data = {}, _, lose) => {
    const all = Object.entries(isRecord(data) ? data : {});
    const sound = all.flatMap(([id, task]) => (isRecord(task) ? [[id, reviveSummary(task)] as const] : []));
    if (!isRecord(data) || sound.length < all.length) lose();
    return Object.fromEntries(sound);
  },
  merge: (own, restored) => ({ ...restored, ...own }),
});

/** Telling a summary as a log makes its task again, which is too slow to do at every drawing. */
const logs = new WeakMap<Summary, LogEntry[]>();

export function version1Ids(): string[] {
  return Object.keys(summaries.read());
}

export function version1Log(id: string): LogEntry[] {
  const summary = summaries.read()[id];
  if (!summary) return [];
  const log = logs.get(summary) ?? logOfVersion1(id, { ...summary, replies: repliesIn(summary) });
  logs.set(summary, log);
  return log;
}

function repliesIn({ answer = "" }: Summary): string[] {
  const log = parseJson(answer);
  return isRecord(log) && Array.isArray(log.replies) ? log.replies.map(String) : [];
}

export function version1Draft(id: string): string | undefined {
  return summaries.read()[id]?.draft;
}
