// `honestPath.checkProgram`, as docs/api.md describes it.

import type { ProgramVerdict } from "astar-wasm";
import { InputError } from "../../../engine/problems";
import { PythonError } from "../../../python";
import { checkProgram } from ".";
import { failuresOf, type Result } from "./result";

type Cell = [row: number, col: number];

export interface PublicResult {
  verdict: ProgramVerdict;
  message: string;
  line?: number;
  counterexample?: { grid: number[][]; start: Cell; goal: Cell; expected: number | null };
}

/** Whatever keeps a program from being checked, a bad argument included, makes it `unreadable`. */
export async function checkProgramForScripts(program: { task: string; source: string }): Promise<PublicResult> {
  const { task, source } = program ?? {};
  if (typeof task !== "string" || typeof source !== "string") {
    return { verdict: "unreadable", message: "Нужен объект с двумя строками: задачей (task) и программой (source)." };
  }
  try {
    return publicResult(await checkProgram({ task, source }));
  } catch (thrown) {
    if (!(thrown instanceof InputError || thrown instanceof PythonError)) throw thrown;
    return { verdict: "unreadable", message: thrown.message };
  }
}

export function publicResult({ verdict, message, line, report }: Result): PublicResult {
  const result: PublicResult = line === undefined ? { verdict, message } : { verdict, message, line };
  const [failure] = failuresOf(report);
  if (failure?.ends && "grid" in failure.input) {
    const [start, goal] = failure.ends;
    result.counterexample = { grid: failure.input.grid, start, goal, expected: failure.expected ?? null };
  }
  return result;
}
