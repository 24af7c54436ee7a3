import { existsSync, readFileSync } from "node:fs";
import type { ProgramTask } from "astar-wasm";
import { CheckHandle } from "programs-wasm";
import { carryOut } from "../../../src/features/programs/check/exchange";
import { type Result, resultOf } from "../../../src/features/programs/check/result";
import type { Python } from "../../../src/python";

const CORPUS = new URL("../../corpus/", import.meta.url);

/** Such as `own/olympiad.py`. Nothing if there is no such file. */
export function corpusFile(name: string): string | undefined {
  const file = new URL(name, CORPUS);
  return existsSync(file) ? readFileSync(file, "utf8") : undefined;
}

export async function checked(python: Python, task: ProgramTask | "own", source = "", input?: string): Promise<Result> {
  if (task === "own") return resultOf(await carryOut(CheckHandle.ofOwn(input, {}), python, source));
  return resultOf(await carryOut(CheckHandle.ofTask(task), python, source), task);
}
