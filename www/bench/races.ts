// Our search beside other people's, on the maps and queries that crates/bench lays out.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import type { Browser, JSHandle, Page } from "@playwright/test";
import { build } from "esbuild";
import { ROOT, WWW } from "../build/paths";
import type { Course } from "./peers/course";
import { describeRatio, median, type Results, ratio, rounded, type Spread, table } from "./report";
import { openTab } from "./tab";
import { type Job, takeTurns } from "./timing";

/** Each contender's milliseconds per query in each round. */
interface Race {
  course: string;
  isOneCost?: boolean;
  laps: { name: string; times: number[] }[];
}

const OURS = /^(this page|astar-core)/;
const JUDGED_MAP = "generated 512²";

export function raceNatively(): Results {
  const races = askNativeBench<Race[]>("race");
  const found = resultsOf(races, "Native search", "the better crate", 2);
  const leads = races.filter(({ isOneCost }) => isOneCost).map((race) => lead(race).median);
  found.verdicts.push({
    measure: "native search on maps of one cost, each side with its best ties",
    target: "ahead on every map",
    measured: `${rounded(Math.min(...leads))}× to ${rounded(Math.max(...leads))}×`,
    met: Math.min(...leads) > 1,
  });
  return found;
}

export async function raceInBrowser(browser: Browser): Promise<Results> {
  const entryPoints = ["bench/peers/index.ts"];
  const { outputFiles } = await build({ absWorkingDir: WWW, entryPoints, bundle: true, write: false });
  const tabs: Page[] = [];
  do {
    const tab = await openTab(browser);
    await tab.addScriptTag({ content: outputFiles[0]?.text });
    tabs.push(tab);
  } while (tabs.length < ((await tabs[0]?.evaluate(() => window.peers.count)) ?? 0));
  const races: Race[] = [];
  for (const course of askNativeBench<Course[]>("courses")) races.push(await race(tabs, course));
  for (const tab of tabs) await tab.close();
  return resultsOf(races, "Search in the browser", "the best npm peer", 7);
}

function askNativeBench<Answer>(question: string): Answer {
  // Cargo runs a benchmark in its crate's folder.
  const env = { ...process.env, MAPS: process.env.MAPS ? resolve(process.env.MAPS) : undefined };
  const command = ["bench", "--quiet", "--package", "astar-bench", "--", question];
  const stdio = ["ignore", "pipe", "inherit"] as const;
  return JSON.parse(
    execFileSync("cargo", command, { cwd: ROOT, env, stdio: [...stdio], maxBuffer: 2 ** 30 }).toString(),
  );
}

/** Each contender has a tab of its own. */
async function race(tabs: Page[], course: Course): Promise<Race> {
  console.error(`  ${course.name}`);
  const jobs: JSHandle<Job>[] = [];
  const names: string[] = [];
  for (const [index, tab] of tabs.entries()) {
    const name = await tab.evaluate(([index, text]) => window.peers.nameIfFit(index, text), [
      index,
      course.text,
    ] as const);
    if (!name) continue;
    names.push(name);
    jobs.push(
      await tab.evaluateHandle(([index, course]) => window.peers.enter(index, course), [index, course] as const),
    );
  }
  const times = await takeTurns(jobs, course.rounds);
  for (const job of jobs) await job.dispose();
  return { course: course.name, laps: names.map((name, index) => ({ name, times: times[index] ?? [] })) };
}

/** How many times as fast as the best peer our best contender is, by their medians. */
function lead({ laps }: Race): Spread {
  const ranked = [...laps].sort((a, b) => median(a.times) - median(b.times));
  const best = (isOurs: boolean): number[] => ranked.find(({ name }) => OURS.test(name) === isOurs)?.times ?? [];
  return ratio(best(false), best(true));
}

function resultsOf(races: Race[], title: string, rival: string, least: number): Results {
  const names = [...new Set(races.flatMap(({ laps }) => laps.map(({ name }) => name)))];
  const rows = races.map((race) => [
    race.course,
    ...names
      .map((name) => race.laps.find((lap) => lap.name === name))
      .map((lap) => (lap ? rounded(median(lap.times)) : "–")),
    describeRatio(lead(race)),
  ]);
  const verdicts = races
    .filter(({ course }) => course.startsWith(JUDGED_MAP))
    .map((race) => ({ course: race.course, spread: lead(race) }))
    .map(({ course, spread }) => ({
      measure: `${title.toLowerCase()}, ${course}, against ${rival}`,
      target: `at least ${least}× as fast`,
      measured: describeRatio(spread),
      met: spread.median >= least,
    }));
  return { verdicts, details: `### ${title}, ms a query\n\n${table(["map", ...names, `lead over ${rival}`], rows)}` };
}
