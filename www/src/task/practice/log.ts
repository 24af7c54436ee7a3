import { isRecord } from "../../common/json";

/** Everything that a student replied to one task, in order. The engine regrades it from the replies alone. */
export interface Log {
  replies: string[];
  /** How many of them were not right. It spares the overview from making every task again. */
  misses: number;
}

/** Reads what the progress keeps as a task's answer, which may be any text at all. */
export function readLog(answer: string | undefined): Log {
  try {
    const log: unknown = JSON.parse(answer ?? "");
    if (isRecord(log) && Array.isArray(log.replies))
      return { replies: log.replies.map(String), misses: Number(log.misses) || 0 };
  } catch {
    // A damaged log is an empty one.
  }
  return { replies: [], misses: 0 };
}
