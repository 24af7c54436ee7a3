// Carries a check's requests from the engine to Python, and the replies back.

import type { ProgramReport } from "astar-wasm";
import type { CheckHandle } from "programs-wasm";
import { LIMITS, type Python, PythonError } from "../../../python";

/**
 * Frees the handle. Throws `PythonError` if Python is unavailable or the check is cancelled. The clock is the page's, so
 * a program cannot extend it; it starts with Python's first reply.
 */
export async function carryOut(
  check: CheckHandle,
  python: Python,
  source: string,
  onProgress?: (share: number) => void,
): Promise<ProgramReport> {
  let deadline = Number.POSITIVE_INFINITY;
  try {
    for (;;) {
      const report = check.report();
      if (report) return report;
      const seconds = Math.min(LIMITS.requestSeconds, (deadline - performance.now()) / 1000);
      if (seconds > 0) await answerRequest(check, python, source, seconds);
      else check.interrupt("timeout");
      deadline = Math.min(deadline, performance.now() + LIMITS.checkSeconds * 1000);
      onProgress?.(check.progress);
    }
  } finally {
    check.free();
  }
}

async function answerRequest(check: CheckHandle, python: Python, source: string, seconds: number): Promise<void> {
  const request: { name: string; arguments: object } = JSON.parse(check.request() ?? "");
  try {
    check.reply(JSON.stringify(await python.call(request.name, { ...request.arguments, source }, { seconds })));
  } catch (thrown) {
    const kind = thrown instanceof PythonError ? thrown.kind : undefined;
    if (kind !== "timeout" && kind !== "memory" && kind !== "crashed") throw thrown;
    check.interrupt(kind);
  }
}
