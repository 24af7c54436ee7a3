import type { PythonError } from "./error";

export type PythonStatus =
  | { stage: "idle" | "starting" | "ready" }
  /** A file on disk reports no share. */
  | { stage: "loading"; share?: number }
  | { stage: "failed"; error: PythonError };

/** Sent to `window` after each change. */
export const PYTHON_STATUS = "python-status";

let status: PythonStatus = { stage: "idle" };

export function pythonStatus(): PythonStatus {
  return status;
}

export function setStatus(next: PythonStatus): void {
  status = next;
  window.dispatchEvent(new Event(PYTHON_STATUS));
}
