import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";
import { runnerFiles } from "../../../build/runner-files";
import type { CallOptions, Python } from "../../../src/python";
import { startInterpreter } from "../../../src/python/kit/interpreter";

const runner = runnerFiles(fileURLToPath(new URL("../../..", import.meta.url)));
let snapshot: Uint8Array | undefined;

/** A fresh interpreter with the runner, in this process: no sandbox and no time limit. The first takes seconds. */
export async function nodePython(): Promise<Python> {
  const started = await startInterpreter(loadPyodide, runner, snapshot);
  snapshot ??= started.snapshot;
  return {
    call: async <Result>(name: string, args: object, options?: CallOptions): Promise<Result> =>
      JSON.parse(started.call(name, JSON.stringify(args), (json) => options?.onProgress?.(JSON.parse(json)))),
  };
}
