// What she has told the page about her search, kept beside its text.

import type { Conventions } from "astar-wasm";
import { isRecord } from "../../../base/json";
import { Stored } from "../../../base/store";

export interface Choices {
  /** The function to probe. */
  name?: string;
  /** Her corrections, in place of probing. */
  conventions?: Conventions;
}

export const choices = new Stored<Choices>({
  name: "own-search",
  version: 1,
  revive(data, _, lose): Choices {
    const { name, conventions } = isRecord(data) ? data : ({} as Record<string, unknown>);
    if (conventions !== undefined && !areConventions(conventions)) lose();
    return {
      name: typeof name === "string" ? name : undefined,
      conventions: areConventions(conventions) ? conventions : undefined,
    };
  },
  merge: (own, restored) => (own.name || own.conventions ? own : restored),
});

/** The engine looks at the rest when it is given them. */
function areConventions(value: unknown): value is Conventions {
  return isRecord(value) && typeof value.function === "string";
}
