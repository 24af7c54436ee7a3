// How long `honestPath.checkProgram` takes once Python is ready.

import type { Browser } from "@playwright/test";

import { programTask } from "../src/features/programs/check/tasks";
import { median, type Results, rounded, type Verdict } from "./report";
import { openTab } from "./tab";

const ROUNDS = 3;
/** Time for the next clean interpreter to start, as it does while a pupil reads the verdict. */
const PAUSE_MS = 2000;

const ASTAR = programTask("astar")?.solution ?? "";
const IMPROVES = "near not in g or cost < g[near]";

const CHECKS = [
  { measure: "a usual A* is checked", task: "astar", source: ASTAR, verdict: "right", seconds: 3 },
  {
    measure: "an overestimate is found and shrunk",
    task: "astar",
    source: ASTAR.replace("0.5 * (", "("),
    verdict: "wrong",
    seconds: 5,
  },
  {
    measure: "a lost improvement is found and shrunk",
    task: "astar",
    source: ASTAR.replace(IMPROVES, "near not in g"),
    verdict: "wrong",
    seconds: 5,
  },
  {
    measure: "a search that never ends is found and shrunk",
    task: "astar",
    source: ASTAR.replace(IMPROVES, "near != start").replace("parent[near] = cell", "parent.setdefault(near, cell)"),
    verdict: "wrong",
    seconds: 5,
  },
  {
    measure: "the puzzle's full check",
    task: "puzzle",
    source: programTask("puzzle")?.solution ?? "",
    verdict: "right",
    seconds: 15,
  },
];

export async function measurePrograms(browser: Browser): Promise<Results> {
  const tab = await openTab(browser);
  const timed = (program: { task: string; source: string }): Promise<{ verdict: string; seconds: number }> =>
    tab.evaluate(async (program) => {
      const began = performance.now();
      const { verdict } = await window.honestPath.checkProgram(program);
      return { verdict, seconds: (performance.now() - began) / 1000 };
    }, program);
  const first = await timed({ task: "bfs", source: "" });
  const verdicts: Verdict[] = [
    { measure: "Python loads and starts", target: "", measured: `${rounded(first.seconds, 2)} s` },
  ];
  for (const { measure, task, source, verdict, seconds } of CHECKS) {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      await tab.waitForTimeout(PAUSE_MS);
      const result = await timed({ task, source });
      if (result.verdict !== verdict) throw new Error(`${measure}: the verdict is ${result.verdict}`);
      times.push(result.seconds);
    }
    const time = median(times);
    verdicts.push({ measure, target: `at most ${seconds} s`, measured: `${rounded(time, 2)} s`, met: time <= seconds });
  }
  await tab.close();
  return { verdicts };
}
