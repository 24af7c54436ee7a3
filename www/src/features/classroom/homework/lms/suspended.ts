// What the LMS keeps for another device: each task's points always, and as much of its log as there is room for.

import type { LogEntry } from "astar-wasm";
import * as v from "valibot";
import { pack, unpack } from "../../../../base/packing";

const PREFIX = "HP1:";
/** SCORM 1.2 allows 4,096 characters. One is left for the full stop that a repeated commit adds. */
const MOST_CHARACTERS = 4095;
const MOST_BYTES = 2 ** 22;

const EarnedSchema = v.object({
  points: v.pipe(v.number(), v.minValue(0)),
  isFinished: v.boolean(),
  help: v.picklist(["none", "hint", "solution"]),
});
const SuspendedSchema = v.object({
  homework: v.string(),
  seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1)),
  /** A per cent that the LMS had when it gave no data to go with it. */
  floor: v.number(),
  earned: v.array(EarnedSchema),
  logs: v.array(v.array(v.unknown())),
});

export type Earned = v.InferOutput<typeof EarnedSchema>;
export type Suspended = v.InferOutput<typeof SuspendedSchema>;

export function readSuspended(text: string): Suspended | undefined {
  if (!text.startsWith(PREFIX)) return undefined;
  try {
    return v.parse(SuspendedSchema, JSON.parse(unpack(text.slice(PREFIX.length).replace(/\W/g, ""), MOST_BYTES)));
  } catch {
    return undefined;
  }
}

/** The longest logs are cut first: to what moved the task on, and then to nothing. */
export function writeSuspended(summary: Omit<Suspended, "logs">, whole: readonly LogEntry[][]): string {
  const logs = [...whole];
  const spell = (): string => PREFIX + pack(JSON.stringify({ ...summary, logs }));
  let text = spell();
  for (const shorten of [withoutMisses, (): LogEntry[] => []]) {
    const sized = logs.map((log, index) => ({ log, index, size: JSON.stringify(log).length }));
    for (const { log, index } of sized.sort((a, b) => b.size - a.size)) {
      if (text.length <= MOST_CHARACTERS) return text;
      logs[index] = shorten(log);
      if (logs[index]?.length !== log.length) text = spell();
    }
  }
  return text;
}

function withoutMisses(log: readonly LogEntry[]): LogEntry[] {
  return log.filter(({ action }) => action.kind !== "answer" || ["advanced", "solved"].includes(action.outcome));
}
