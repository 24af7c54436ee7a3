// The script that the race adds to the built page.

import type { Job } from "../timing";
import { CONTENDERS } from "./contenders";
import { type Course, Field } from "./course";

const peers = {
  count: CONTENDERS.length,

  /** A contender's name, if it can run on this map. */
  nameIfFit(index: number, text: string): string | undefined {
    const contender = CONTENDERS[index];
    return contender?.suits?.(text) === false ? undefined : contender?.name;
  },

  /** Prepares a contender, and warms it up by checking its every path. */
  enter(index: number, { name, text, queries }: Course): Job {
    const field = new Field(text);
    const contender = CONTENDERS[index];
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

declare global {
  interface Window {
    peers: typeof peers;
  }
}

window.peers = peers;
