// Carries a check's requests from the engine to Python, and the replies back.

import type { ProgramReport } from "astar-wasm";
import type { CheckHandle } from "programs-wasm";
import { type Python, PythonError } from "../../../python";

/** Frees the handle. Throws `PythonError` if Python is unavailable or the check is cancelled. */
export async function carryOut(
  check: CheckHandle,
  python: Python,
  source: string,
  onProgress?: (share: number) => void,
): Promise<ProgramReport> {
  try {
    for (;;) {
      const report = check.report();
      if (report) return report;
      await answerRequest(check, python, source);
      onProgress?.(check.progress);
    }
  } finally {
    check.free();
  }
}

async function answerRequest(check: CheckHandle, python: Python, source: string): Promise<void> {
  const request: { name: string; arguments: object } = JSON.parse(check.request() ?? "");
  let call = 0;
  const onProgress = (index: unknown): void => {
    call = Number(index);
  };
  try {
    const reply = await python.call(request.name, { ...request.arguments, source }, { onProgress });
    check.reply(JSON.stringify(reply));
  } catch (thrown) {
    const kind = thrown instanceof PythonError ? thrown.kind : undefined;
    if (kind !== "timeout" && kind !== "memory" && kind !== "crashed") throw thrown;
    check.interrupt(kind, call);
  }
}
