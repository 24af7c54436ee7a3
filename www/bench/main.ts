// Runs the parts that its arguments name, or all, and prints the figures as Markdown. docs/benchmarks.md has the method.

import { execFileSync } from "node:child_process";
import { cpus, loadavg, type } from "node:os";
import { type Browser, chromium } from "@playwright/test";
import { launchOptions } from "../build/chromium";
import { measureBlocking } from "./blocking";
import { measureFrames } from "./frames";
import { measureMemory } from "./memory";
import { measurePrograms } from "./programs";
import { raceInBrowser, raceNatively } from "./races";
import { type Results, verdictTable } from "./report";
import { measureReports } from "./reports";
import { measureRoads } from "./roads";
import { measureScaling } from "./scaling";
import { measureSize } from "./size";

const PARTS: Record<string, (browser: Browser) => Results | Promise<Results>> = {
  browser: raceInBrowser,
  native: raceNatively,
  scaling: measureScaling,
  memory: measureMemory,
  frames: measureFrames,
  blocking: measureBlocking,
  programs: measurePrograms,
  reports: measureReports,
  roads: measureRoads,
  size: measureSize,
};

function describeMachine(browser: Browser): string {
  const rust = execFileSync("rustc", ["--version"], { encoding: "utf8" }).split(" ")[1];
  const hardware = `${cpus()[0]?.model.trim()}, ${cpus().length} cores, ${type()}`;
  return `${hardware}; load ${loadavg()[0]?.toFixed(1)} at the end; headless Chromium ${browser.version()}; Rust ${rust}.`;
}

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) throw new Error(`the benchmarks have no part "${unknown}", only ${Object.keys(PARTS).join(", ")}`);

const browser = await chromium.launch(launchOptions());
try {
  const results: Results[] = [];
  for (const [name, measure] of Object.entries(PARTS).filter(([name]) => asked.includes(name))) {
    console.error(`==> Measuring: ${name}`);
    const started = performance.now();
    results.push(await measure(browser));
    console.error(`  done in ${Math.round((performance.now() - started) / 1000)} s`);
  }
  const verdicts = verdictTable(results.flatMap(({ verdicts }) => verdicts));
  console.log(
    ["", describeMachine(browser), verdicts, ...results.flatMap(({ details }) => details ?? [])].join("\n\n"),
  );
} finally {
  await browser.close();
}
