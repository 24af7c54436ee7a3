import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";
import { afterAll } from "vitest";
import { runnerFiles } from "../../../build/runner-files";
import type { Python } from "../../../src/python";
import { startInterpreter } from "../../../src/python/kit/interpreter";

const runner = runnerFiles(fileURLToPath(new URL("../../..", import.meta.url)));
let snapshot: Uint8Array | undefined;

/** A fresh interpreter with the runner, in this process: no sandbox and no time limit. The first takes seconds. */
export async function nodePython(): Promise<Python> {
  const started = await startInterpreter(loadPyodide, runner, snapshot);
  snapshot ??= started.snapshot;
  return {
    call: async <Result>(name: string, args: object): Promise<Result> =>
      JSON.parse(started.call(name, JSON.stringify(args))),
  };
}

/** The runner under the system's `python3`, which is far quicker to start. It ends with the test file. */
export function systemPython(): Python {
  const host = fileURLToPath(new URL("../../corpus/host.py", import.meta.url));
  const env = { ...process.env, PYTHONHASHSEED: "0", PYTHONUTF8: "1" };
  const child = spawn("python3", [host], { env, stdio: ["pipe", "pipe", "inherit"] });
  const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
  afterAll(() => void child.kill());
  return {
    async call<Result>(name: string, args: object): Promise<Result> {
      child.stdin.write(`${JSON.stringify({ name, arguments: args })}\n`);
      return JSON.parse((await replies.next()).value);
    },
  };
}
