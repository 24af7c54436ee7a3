// How long a check takes.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "@playwright/test";
import { WWW } from "../build/paths";
import { median, type Results, rounded, type Verdict } from "./report";
import { openTab } from "./tab";

interface Program {
  task: string;
  source: string;
  input?: string;
}

const ROUNDS = 3;
/** Time for the next clean interpreter to start, as it does while a pupil reads the verdict. */
const PAUSE_MS = 2000;
const READING_MS = 10_000;
const CORPUS = join(WWW, "tests/corpus");

function program(task: string, file: string, ...edits: [before: string, after: string][]): Program {
  const sample = join(CORPUS, file.replace(/\.\w+$/, ".txt"));
  const source = edits.reduce((text, edit) => text.replace(...edit), readFileSync(join(CORPUS, file), "utf8"));
  return {
    task,
    source,
    input: existsSync(sample) && file.startsWith("own") ? readFileSync(sample, "utf8") : undefined,
  };
}

const astar = (...edits: [string, string][]): Program => program("astar", "astar/usual.py", ...edits);
const IMPROVES = "near not in g or cost < g[near]";

// biome-ignore format: a row for each check
const CHECKS: [measure: string, program: Program, verdict: string, seconds: number][] = [
  ["a usual A* is checked", astar(), "right", 3],
  ["an overestimate is found and shrunk", astar(["0.5 * (", "("]), "wrong", 5],
  ["a lost improvement is found and shrunk", astar([IMPROVES, "near not in g"]), "wrong", 5],
  ["a search that never ends is found and shrunk", astar([IMPROVES, "near != start"], ["parent[near] = cell", "parent.setdefault(near, cell)"]), "wrong", 5],
  ["the puzzle's full check", program("puzzle", "puzzle/usual.py"), "right", 15],
  ["her own: lesson 0's A*", program("own", "../../lessons/programs/valley_astar.py"), "right", 3],
  ["her own: a graph", program("own", "own/graph-of-dicts.py"), "right", 3],
  ["her own: a contest program", program("own", "own/contest-letters.py"), "right", 3],
  ["her own: a script", program("own", "cases/script.py"), "right", 3],
  ["her own: a class", program("own", "cases/class-with-a-set-up-method.py"), "right", 3],
  ["her own: cells that are numbers", program("own", "cases/cell-is-a-number.py"), "right", 3],
  ["her own: a refusal", program("own", "other-rules/sliding-tiles.py"), "unreadable", 3],
];

function timed(tab: Page, program: Program): Promise<{ verdict: string; seconds: number }> {
  return tab.evaluate(async (program) => {
    const began = performance.now();
    const { verdict } = await window.honestPath.checkProgram(program);
    return { verdict, seconds: (performance.now() - began) / 1000 };
  }, program);
}

function within(measure: string, limit: number, times: number[]): Verdict {
  const time = median(times);
  return { measure, target: `at most ${limit} s`, measured: `${rounded(time, 2)} s`, met: time <= limit };
}

/** From the press to the verdict on the starting code, in a fresh tab. */
async function firstVerdict(browser: Browser): Promise<number> {
  const tab = await openTab(browser);
  await tab.evaluate(() => location.assign("#/code/dijkstra"));
  await tab.waitForTimeout(READING_MS);
  const seconds = await tab
    .getByRole("button", { name: "Проверить", exact: true })
    .evaluate(async (button: HTMLElement) => {
      const began = performance.now();
      button.click();
      while (!document.querySelector("hp-code-task[data-verdict]")) await new Promise(requestAnimationFrame);
      return (performance.now() - began) / 1000;
    });
  await tab.close();
  return seconds;
}

export async function measurePrograms(browser: Browser): Promise<Results> {
  const firsts = [];
  for (let round = 0; round < ROUNDS; round++) firsts.push(await firstVerdict(browser));
  const tab = await openTab(browser);
  const start = await timed(tab, { task: "bfs", source: "" });
  const verdicts: Verdict[] = [
    { measure: "Python loads and starts", target: "", measured: `${rounded(start.seconds, 2)} s` },
    within("her first verdict, after 10 s on the task's page", 1.5, firsts),
  ];
  for (const [measure, program, verdict, seconds] of CHECKS) {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      await tab.waitForTimeout(PAUSE_MS);
      const result = await timed(tab, program);
      if (result.verdict !== verdict) throw new Error(`${measure}: the verdict is ${result.verdict}`);
      times.push(result.seconds);
    }
    verdicts.push(within(measure, seconds, times));
  }
  await tab.close();
  return { verdicts };
}
