// The longest task on the main thread while something large is opened: for that long the page does not answer.

import type { Browser, Page } from "@playwright/test";
import type { Grid } from "../src/pictures/grid";
import { writeCode } from "../src/works/link";
import { newWork } from "../src/works/work";
import { type Meter, openMeter, visit } from "./meter";
import { median, type Results, type Verdict, withinMs } from "./report";
import { LESSONS } from "./tab";

declare global {
  interface Window {
    watched: { longest: number; hasShownProgress: boolean };
  }
}

const ROUNDS = 3;
/** The browser reports no task shorter than this. */
const SHORTEST_MS = 50;

export async function measureBlocking(browser: Browser): Promise<Results> {
  const lessons: number[][] = [];
  for (const lesson of LESSONS) lessons.push((await watch(browser, 4, (meter) => openLesson(meter, lesson))).longest);
  const slowest = lessons.reduce((slowest, next) => (median(next) > median(slowest) ? next : slowest));
  const verdicts = [withinMs("the longest task on opening a lesson, CPU slowed 4×", slowest, 250)];
  for (const [name, act] of [
    ["generating a 2048² map", generateMap],
    ["opening 20,000 edges", openEdges],
  ] as const) {
    const { longest, hasShownProgress } = await watch(browser, 1, act);
    const verdict: Verdict = withinMs(`the longest task on ${name}`, longest, 100);
    verdicts.push({ ...verdict, measured: `${verdict.measured}, ${hasShownProgress ? "with" : "without"} progress` });
  }
  return { verdicts };
}

/** The longest task in each of a few fresh tabs. */
async function watch(
  browser: Browser,
  slowdown: number,
  act: (meter: Meter) => Promise<void>,
): Promise<{ longest: number[]; hasShownProgress: boolean }> {
  const rounds: Window["watched"][] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const meter = await openMeter(browser, slowdown, startWatching);
    await act(meter);
    await meter.settle();
    rounds.push(await meter.tab.evaluate(() => window.watched));
    await meter.tab.close();
  }
  const longest = rounds.map((round) => Math.max(round.longest, SHORTEST_MS));
  return { longest, hasShownProgress: rounds.some((round) => round.hasShownProgress) };
}

function startWatching(): void {
  window.watched = { longest: 0, hasShownProgress: false };
  new PerformanceObserver((tasks) => {
    window.watched.longest = Math.max(window.watched.longest, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
  setInterval(() => {
    window.watched.hasShownProgress ||= document.querySelector("progress") !== null;
  }, 20);
}

function forgetTasks(tab: Page): Promise<void> {
  return tab.evaluate(() => {
    window.watched = { longest: 0, hasShownProgress: false };
  });
}

/** From the loading of the file, so the script's and the engine's start count too. */
async function openLesson({ tab }: Meter, address: string): Promise<void> {
  const url = tab.url() + address;
  await tab.evaluate((url) => history.replaceState(null, "", url), url);
  await tab.reload();
  await tab.waitForFunction(() => document.querySelector("article") && !document.querySelector(".unbuilt"));
}

async function generateMap(meter: Meter): Promise<void> {
  const { tab } = meter;
  await visit(meter, "#/lab", ".lab-verdict");
  await tab.getByRole("button", { name: "Настройки" }).click();
  for (const side of await tab
    .locator("hp-lab-map-form")
    .getByLabel(/Строк|Столбцов/)
    .all())
    await side.fill("2048");
  await forgetTasks(tab);
  await tab.getByRole("button", { name: "Случайная" }).click();
  await tab.waitForFunction(() => document.querySelector<Grid>("hp-grid")?.scene?.map.rows === 2048, null, {
    polling: 100,
  });
  await waitForAudit(tab);
}

async function openEdges(meter: Meter): Promise<void> {
  const edge = (_: unknown, index: number): string =>
    `v${index % 1000} -> v${(index + 1 + 37 * Math.floor(index / 1000)) % 1000} ${1 + (index % 9)}`;
  const code = await writeCode(newWork("graph", Array.from({ length: 20_000 }, edge).join("\n"), 0, 999));
  await visit(meter, "#/lab", ".lab-verdict");
  await forgetTasks(meter.tab);
  await meter.tab.evaluate((code) => location.assign(`#/lab?${code}`), code);
  await meter.tab.waitForFunction(() => document.querySelector("hp-graph"), null, { polling: 100 });
  await waitForAudit(meter.tab);
}

/** Not by a locator: its search of a large page would be a long task itself. */
async function waitForAudit(tab: Page): Promise<void> {
  const isDone = (): boolean =>
    !document.querySelector("progress") &&
    Boolean(document.querySelector(".lab-verdict")?.textContent?.includes("допустима"));
  await tab.waitForFunction(isDone, null, { polling: 100, timeout: 120_000 });
}
