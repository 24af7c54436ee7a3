// Every refusal of the engine is a `Problem`. A topic is worded in the file of its name.

import type { Problem } from "astar-wasm";
import { InputError } from "../../base/input-error";
import { isRecord } from "../../base/json";
import { explainEngineError } from "./engine";
import { explainHomeworkFault } from "./homework";
import { explainOwnFault } from "./own-task";
import { explainReadingProblem } from "./reading";
import { explainRoadProblem } from "./roads";

export { InputError };

export function isProblem(thrown: unknown): thrown is Problem {
  return isRecord(thrown) && "topic" in thrown;
}

/** The message for what a call threw. Anything that is not a refusal of the input is a bug, and is rethrown. */
export function explain(thrown: unknown): string {
  if (thrown instanceof InputError) return thrown.message;
  if (!isProblem(thrown)) throw thrown;
  switch (thrown.topic) {
    case "engine":
      return explainEngineError(thrown.cause);
    case "reading":
      return explainReadingProblem(thrown.cause);
    case "roads":
      return explainRoadProblem(thrown.cause);
    case "ownTask":
      return explainOwnFault(thrown.cause);
    case "homework":
      return explainHomeworkFault(thrown.cause);
  }
}

/** Runs an engine call, turning its refusal into an `InputError`. */
export function worded<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    throw new InputError(explain(thrown));
  }
}
