import { type Limits, labLimits } from "astar-wasm";

let known: Limits | undefined;

/** The engine's limits for a work. */
export function limits(): Limits {
  known ??= labLimits();
  return known;
}
