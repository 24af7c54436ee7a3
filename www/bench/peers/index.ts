// The script that the race adds to the built page.

import type { Job } from "../timing";
import { CONTENDERS } from "./contenders";
import { type Course, Field } from "./course";

const peers = {
  /** The names of those who can run on this map. */
  fitFor(text: string): string[] {
    return fitFor(new Field(text)).map(({ name }) => name);
  },

  /** Prepares one of them, and warms it up by checking its every path. */
  enter(index: number, { name, text, queries }: Course): Job {
    const field = new Field(text);
    const contender = fitFor(field)[index];
    if (!contender) throw new Error(`${name} has no contender ${index}`);
    const find = contender.prepare(field);
    for (const { start, goal, cost } of queries) {
      const path = find(start, goal)();
      const paid = path[0] === start && path.at(-1) === goal ? field.pathCost(path) : Number.NaN;
      if (paid !== cost) throw new Error(`${contender.name} on ${name}, ${start} to ${goal}: ${paid}, not ${cost}`);
    }
    const run = (): void => {
      for (const { start, goal } of queries) find(start, goal);
    };
    return { run, units: queries.length };
  },
};

function fitFor(field: Field): typeof CONTENDERS {
  return CONTENDERS.filter((contender) => contender.suits?.(field) ?? true);
}

declare global {
  interface Window {
    peers: typeof peers;
  }
}

window.peers = peers;
