import * as v from "valibot";
import { StoredList } from "../../../base/store";
import { type Fills, programWith, stageAt } from "./stages";

const union = (first: string[], rest: string[]): string[] => [...new Set([...first, ...rest])];

/** By gap: all that she has written there and that worked. Later stages and the tasks are built on the first. */
const working = new StoredList<string[]>({
  name: "growing-program",
  version: 2,
  schema: v.array(v.string()),
  empty: [],
  upgrade: (fill) => [fill],
  title: "строка программы из урока 0",
  merge: union,
});

export function workedIn(gap: string): string[] {
  return working.item(gap).read();
}

export function workingFills(): Fills {
  return Object.fromEntries(working.all().flatMap(([gap, [fill]]) => (fill ? [[gap, fill]] : [])));
}

export function keepWorkingFills(fills: Fills): void {
  for (const [gap, fill] of Object.entries(fills)) working.item(gap).update((old) => union([fill.trim()], old));
}

/** Her program as it stands after a stage. A gap that she skipped has the model answer. */
export function grownProgram(stage: string): string {
  return programWith(stageAt(stage), workingFills());
}
