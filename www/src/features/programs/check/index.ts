// Checks a program. The engine decides everything; this only gives it a Python to ask.

import type { Conventions } from "astar-wasm";
import { CheckHandle } from "programs-wasm";
import { quoted } from "../../../base/russian";
import { InputError } from "../../../engine/problems";
import { withPython } from "../../../python";
import { carryOut } from "./exchange";
import { type Result, resultOf } from "./result";
import { PROGRAM_TASKS, programTask } from "./tasks";

export { renderEvidence } from "./evidence";
export type { Result };

export interface CheckOptions {
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?(share: number): void;
}

/** Checks wait their turn. Rejects only for an unknown task, or with `PythonError` if cancelled or Python is unavailable. */
export async function checkProgram(
  { task, source }: { task: string; source: string },
  { signal, onProgress }: CheckOptions = {},
): Promise<Result> {
  const id = programTask(task)?.id;
  if (!id) {
    const known = PROGRAM_TASKS.map(({ id }) => id).join(", ");
    throw new InputError(`Задачи ${quoted(task)} нет. Есть такие: ${known}.`);
  }
  return resultOf(
    await withPython((python) => carryOut(CheckHandle.ofTask(id), python, source, onProgress), signal),
    id,
  );
}

export interface OwnSearch {
  source: string;
  /** The function to probe, if she has chosen one. */
  name?: string;
  /** Her own account of the rules, in place of any probing. */
  conventions?: Conventions;
}

export async function checkOwnSearch(
  { source, name, conventions }: OwnSearch,
  { signal, onProgress }: CheckOptions = {},
): Promise<Result> {
  return resultOf(
    await withPython((python) => carryOut(ownCheck(name, conventions), python, source, onProgress), signal),
  );
}

/** Corrections that were stored and have been damaged give way to probing. */
function ownCheck(name?: string, conventions?: Conventions): CheckHandle {
  try {
    return CheckHandle.ofOwn(name, conventions);
  } catch {
    return CheckHandle.ofOwn(name, undefined);
  }
}
