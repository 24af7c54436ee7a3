// Checks a program. The engine decides everything; this only gives it a Python to ask.

import type { Corrections } from "astar-wasm";
import { CheckHandle } from "programs-wasm";
import { quoted } from "../../../base/russian";
import { InputError } from "../../../engine/problems";
import { withPython } from "../../../python";
import { carryOut } from "./exchange";
import { type Result, resultOf } from "./result";
import { PROGRAM_TASKS, programTask } from "./tasks";

export { renderEvidence } from "./evidence";
export type { Result };

export interface Program {
  /** A set task, or "own" for a whole file with its demo. */
  task: string;
  source: string;
  /** For a search of her own: a sample of what it reads, and her answers to the page's questions. */
  input?: string;
  corrections?: Corrections;
}

export interface CheckOptions {
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?(share: number): void;
}

/** Checks wait their turn. Rejects only for an unknown task, or with `PythonError` if cancelled or Python is unavailable. */
export async function checkProgram(
  { task, source, input, corrections = {} }: Program,
  { signal, onProgress }: CheckOptions = {},
): Promise<Result> {
  const id = programTask(task)?.id;
  if (!id && task !== "own") {
    const known = PROGRAM_TASKS.map(({ id }) => id).join(", ");
    throw new InputError(`Задачи ${quoted(task)} нет. Есть такие: ${known}, own.`);
  }
  const start = (): CheckHandle => (id ? CheckHandle.ofTask(id) : CheckHandle.ofOwn(input, corrections));
  return resultOf(await withPython((python) => carryOut(start(), python, source, onProgress), signal), id);
}
