import * as v from "valibot";
import { StoredList } from "../../../base/store";
import { type Fills, programWith, stageAt } from "./stages";

/** By gap: what she wrote there when its stage last worked. Later stages and the tasks are built on it. */
const working = new StoredList<string | undefined>({
  name: "growing-program",
  version: 1,
  schema: v.string(),
  empty: undefined,
  title: "строка программы из урока 0",
});

export function workingFills(): Fills {
  return Object.fromEntries(working.all().map(([gap, fill]) => [gap, fill ?? ""]));
}

export function keepWorkingFills(fills: Fills): void {
  for (const [gap, fill] of Object.entries(fills)) working.item(gap).write(fill);
}

/** Her program as it stands after a stage. A gap that she skipped has the model answer. */
export function grownProgram(stage: string): string {
  return programWith(stageAt(stage), workingFills());
}
