// A task's log as it is stored: a set of entries, each of which names those that its device had before it.

import { digestOf, isLogEntry, type LogAction, type LogEntry } from "astar-wasm";
import * as v from "valibot";
import { type Format, newId } from "../base/store";

export const ENTRY_VERSION_1 = v.object({
  at: v.number(),
  action: v.looseObject({ kind: v.string(), scope: v.optional(v.string()) }),
});

export const LOG: Format<LogEntry[]> = {
  name: "log",
  version: 2,
  title: "ответы",
  revive: (data = [], version, lose) => {
    const items: unknown[] = Array.isArray(data) ? data : [];
    const entries = version === 1 ? chained(items) : soundEntries(items);
    if (!Array.isArray(data) || entries.length < data.length) lose();
    return joinLogs([], entries);
  },
  merge: joinLogs,
};

export function soundEntries(items: readonly unknown[]): LogEntry[] {
  return items.filter(isLogEntry) as LogEntry[];
}

/** The union, in one order whichever comes first. */
export function joinLogs(own: readonly LogEntry[], other: readonly LogEntry[]): LogEntry[] {
  const byId = new Map(own.map((entry) => [entry.id, entry]));
  for (const entry of other) {
    const known = byId.get(entry.id);
    byId.set(entry.id, known ? joinEntries(known, entry) : entry);
  }
  return [...byId.values()].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
}

/** Two copies of an entry differ only if each was read from a log of version 1, among other neighbours. */
function joinEntries(one: LogEntry, other: LogEntry): LogEntry {
  const [givenIn] = [one.givenIn, other.givenIn].sort();
  return { ...one, after: [...new Set([...one.after, ...other.after])].sort(), givenIn };
}

/** An entry that comes after everything in the log. */
export function nextEntry(log: readonly LogEntry[], action: LogAction, givenIn?: string): LogEntry {
  const followed = new Set(log.flatMap(({ after }) => after));
  const after = log.map(({ id }) => id).filter((id) => !followed.has(id));
  // A clock may be put back, and what she has seen must stay before what she does next.
  const at = Math.max(Date.now(), (log.at(-1)?.at ?? 0) + 1);
  return { id: newId().slice(0, 10), at, after: after.sort(), action, givenIn };
}

/** Version 1 was a list, in which each entry had seen all before it. An id is made of the content, so copies agree. */
export function chained(items: readonly unknown[]): LogEntry[] {
  const entries: LogEntry[] = [];
  let givenIn: string | undefined;
  for (const item of items) {
    if (!v.is(ENTRY_VERSION_1, item)) continue;
    const { at, action } = item;
    // A hand-over is met here only if there was no room to give the answers before it to a person of their own.
    const isReset = action.kind === "restart" || action.kind === "handOver";
    if (isReset) givenIn = action.scope;
    const entry = {
      id: digestOf(JSON.stringify([at, action])).slice(-10),
      at,
      after: entries.slice(-1).map(({ id }) => id),
      action: isReset ? { kind: "reset", scope: action.scope } : action,
      givenIn: action.kind === "answer" ? givenIn : undefined,
    };
    entries.push(...soundEntries([entry]));
  }
  return entries;
}
