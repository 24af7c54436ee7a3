// The engine against itself, through window.honestPath: what recording adds, and what a larger map does.

import type { Browser, JSHandle } from "@playwright/test";
import { describeRatio, median, type Results, ratio, rounded, type Verdict } from "./report";
import { openTab } from "./tab";
import { type Job, sample, takeTurns } from "./timing";

const ROUNDS = 15;
const MOST = 2;

export async function measureScaling(browser: Browser): Promise<Results> {
  const tab = await openTab(browser);
  const compare = async <Option>(
    measure: string,
    makeJob: (option: Option) => Job,
    options: [Option, Option],
  ): Promise<Verdict> => {
    const jobs: JSHandle<Job>[] = [];
    for (const option of options) jobs.push(await tab.evaluateHandle(makeJob as (option: unknown) => Job, option));
    for (const job of jobs) await sample(job);
    const [base = [], other = []] = await takeTurns(jobs, ROUNDS);
    const growth = ratio(other, base);
    const [before, after] = [base, other].map((times) => rounded(median(times) * 1e6));
    const measured = `${describeRatio(growth)}: ${before} → ${after} ns`;
    return { measure, target: `at most ${MOST}×`, measured, met: growth.median <= MOST };
  };
  const verdicts = [
    await compare("an expansion on 512², bare → recording a trace", crossing, [
      { side: 512 },
      { side: 512, order: true },
    ]),
    await compare("a ten-step query, 20² → 2048²", tenSteps, [20, 2048]),
    await compare("an expansion, 200² → 640²", crossing, [{ side: 200 }, { side: 640 }]),
    await compare("labels for a cell, 200² → 640²", labelling, [200, 640]),
    await compare("the audit of a cell, 200² → 640²", auditing, [200, 640]),
  ];
  await tab.close();
  return { verdicts };
}

// These functions are sent to the page as text, so they can share nothing.

/** From corner to corner. To answer `order` the engine records every event, as it does for the lab. */
function crossing({ side, order }: { side: number; order?: boolean }): Job {
  const map = window.honestPath.openMap(window.honestPath.generateMap({ seed: 41, rows: side, cols: side }));
  const query = { start: 0, goal: side * side - 1, order };
  const { status, expanded } = map.search(query);
  if (status !== "found") throw new Error(`the corners of ${side}² are not connected`);
  return { run: () => map.search(query), units: expanded };
}

/** The 20² map is laid into the corner of the larger one, so both searches do the same work. */
function tenSteps(side: number): Job {
  const rowsOf = (side: number): string[] =>
    window.honestPath.generateMap({ seed: 41, rows: side, cols: side }).split("\n");
  const corner = rowsOf(20);
  const rows = rowsOf(side).map((row, index) => (corner[index] ?? "") + row.slice(corner[index]?.length));
  const map = window.honestPath.openMap(rows.join("\n"));
  const goals = Array.from({ length: 6 }, (_, step) => (5 + step) * side + 5 - step);
  const goal = goals.find((goal) => map.search({ start: 0, goal }).path.length === 11);
  if (goal === undefined) throw new Error("no cell is ten steps from the corner");
  const units = 1000;
  const run = (): void => {
    for (let count = 0; count < units; count++) map.search({ start: 0, goal });
  };
  return { run, units };
}

/** A map is labelled at its first `connected`. */
function labelling(side: number): Job {
  const text = window.honestPath.generateMap({ seed: 41, rows: side, cols: side });
  let map = window.honestPath.openMap(text);
  const prepare = (): void => {
    map.free();
    map = window.honestPath.openMap(text);
  };
  return { prepare, run: () => map.connected(0, 1), units: side * side };
}

function auditing(side: number): Job {
  const map = window.honestPath.openMap(window.honestPath.generateMap({ seed: 41, rows: side, cols: side }));
  const goal = side * side - 1;
  if (!map.connected(0, goal)) throw new Error(`the corners of ${side}² are not connected`);
  return { run: () => map.audit({ goal }), units: side * side };
}
