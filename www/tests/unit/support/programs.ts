import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Conventions, FailedTest, ProgramTask } from "astar-wasm";
import { CheckHandle } from "programs-wasm";
import { carryOut } from "../../../src/features/programs/check/exchange";
import { type Result, resultOf } from "../../../src/features/programs/check/result";
import { programTask } from "../../../src/features/programs/check/tasks";
import { nodePython } from "./python";

const CORPUS = new URL("../../corpus/", import.meta.url);

/** Such as `bfs/wave-in-grid`. */
export function corpusOf(folder: string): string[] {
  return readdirSync(new URL(folder, CORPUS)).map((file) => `${folder}/${file.replace(".py", "")}`);
}

/** A file of the corpus or a task's solution, with each edit made at its first place. */
export function sourceOf(name: string, edits: readonly (readonly [string, string])[] = []): string {
  const [task, file] = name.split("/");
  let source =
    file === "solution" ? (programTask(task)?.solution ?? "") : readFileSync(new URL(`${name}.py`, CORPUS), "utf8");
  for (const [before, after] of edits) {
    if (!source.includes(before)) throw new Error(`${name} has no ${before}`);
    source = source.replace(before, after);
  }
  return source;
}

export function taskOf(name: string): ProgramTask {
  return name.split("/")[0] as ProgramTask;
}

export async function checked(task: ProgramTask, source: string): Promise<Result> {
  return resultOf(await carryOut(CheckHandle.ofTask(task), await nodePython(), source), task);
}

export async function checkedOwn(source: string, name?: string, conventions?: Conventions): Promise<Result> {
  return resultOf(await carryOut(CheckHandle.ofOwn(name, conventions), await nodePython(), source));
}

/** "fails" or "passes", from the system's own Python. */
export function underPython3(source: string, failure: FailedTest): string {
  const script = fileURLToPath(new URL("confirm.py", CORPUS));
  return execFileSync("python3", [script], {
    input: JSON.stringify({ ...failure, source }),
    encoding: "utf8",
    timeout: 60_000,
  }).trim();
}
