// `honestPath.checkProgram`, as docs/api.md describes it.

import type { ProgramResult } from "../../../engine/api";
import { InputError } from "../../../engine/problems";
import { PythonError } from "../../../python";
import { checkProgram } from ".";
import { failuresOf, type Result } from "./result";

/** Whatever keeps a program from being checked, a bad argument included, makes it `unreadable`. */
export async function checkProgramForScripts(program: {
  task: string;
  source: string;
  input?: string;
}): Promise<ProgramResult> {
  const { task, source, input } = program ?? {};
  if (typeof task !== "string" || typeof source !== "string") {
    return { verdict: "unreadable", message: "Нужен объект с двумя строками: задачей (task) и программой (source)." };
  }
  if (input != null && typeof input !== "string") {
    return { verdict: "unreadable", message: "Пример ввода (input) должен быть строкой." };
  }
  try {
    return publicResult(await checkProgram({ task, source, input: input ?? undefined }));
  } catch (thrown) {
    if (!(thrown instanceof InputError || thrown instanceof PythonError)) throw thrown;
    return { verdict: "unreadable", message: thrown.message };
  }
}

function publicResult({ verdict, isUnchecked, message, line, report }: Result): ProgramResult {
  const result: ProgramResult = line === undefined ? { verdict, message } : { verdict, message, line };
  if (isUnchecked) result.unchecked = true;
  const [failure] = failuresOf(report);
  if (failure?.call.demo?.input !== undefined) result.input = failure.call.demo.input;
  if (failure?.ends && "grid" in failure.input) {
    const [start, goal] = failure.ends;
    result.counterexample = { grid: failure.input.grid, start, goal, expected: failure.expected ?? null };
  }
  return result;
}
