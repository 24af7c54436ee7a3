// A year's reports: what it costs to take them in and grade them, and to come back to them.

import type { Browser, Page } from "@playwright/test";
import { pack } from "../src/base/packing";
import { describeRatio, median, type Results, ratio, rounded, withinMs } from "./report";
import { openTab } from "./tab";

const ROUNDS = 3;
/** Three classes. */
const PUPILS = 75;
const KINDS = ["heap", "next-pop", "scale", "bound", "h-range"];
const REPLIES = ["1", "2", "0,5", "7", "1,5"];
/** The browser reports no task shorter than this. */
const SHORTEST_MS = 50;

/** Every pupil has variants of her own, so that no grade is worked out once for two reports. */
function chat(homeworks: number, pupils: number): string {
  const report = (_: unknown, index: number): string => {
    const [week, pupil] = [Math.floor(index / pupils), index % pupils];
    const items = KINDS.map((kind) => ({ task: { source: "practice", kind, variant: 1 + week }, points: 2 }));
    const homework = { title: `Неделя ${week + 1}`, isTest: false, isPersonal: true, items };
    const work = items.map(() => ({ help: "none", replies: REPLIES.slice(pupil % 3) }));
    const name = `Ученик ${pupil}`;
    const json = JSON.stringify({ device: pupil, name, seed: pupil, workedAt: index, homework, work });
    return `${name}, [18:00]\nЧП3(${name})${pack(json)}(конец)`;
  };
  return Array.from({ length: homeworks * pupils }, report).join("\n");
}

/** Not by a locator: its search of a large page would be a long task itself. */
async function graded(tab: Page, title: string): Promise<void> {
  const isDone = (title: string): boolean =>
    document.querySelector("hp-gradebook h2")?.textContent === title &&
    document.querySelector(".school-mark") !== null &&
    !document.querySelector("progress");
  await tab.waitForFunction(isDone, title, { polling: 10, timeout: 300_000 });
}

function noteLongTasks(): void {
  const note = (tasks: PerformanceObserverEntryList): void => {
    for (const { startTime, duration } of tasks.getEntries())
      performance.measure("long", { start: startTime, duration });
  };
  new PerformanceObserver(note).observe({ type: "longtask" });
}

interface Round {
  /** From the paste until every homework has been opened and graded. */
  intake: number;
  longest: number;
  /** From the reload until the newest homework's marks are shown. */
  visit: number;
}

async function measure(browser: Browser, homeworks: number, pupils: number): Promise<Round> {
  const tab = await openTab(browser);
  await tab.evaluate(() => location.assign("#/teacher/reports"));
  await tab.getByLabel("Отчёты класса").focus();
  const text = chat(homeworks, pupils);
  await tab.evaluate(noteLongTasks);
  const pasted = performance.now();
  await tab.keyboard.insertText(text);
  for (let week = homeworks; week > 0; week--) {
    if (week < homeworks) await tab.selectOption("hp-reports > .field select", { index: homeworks - week });
    await graded(tab, `Неделя ${week}`);
  }
  const intake = performance.now() - pasted;
  const long = await tab.evaluate(() => performance.getEntriesByName("long").map(({ duration }) => duration));
  const longest = Math.max(SHORTEST_MS, ...long);
  await tab.evaluate(() => history.replaceState(null, "", "#/teacher/reports"));
  const reloaded = performance.now();
  await tab.reload();
  await graded(tab, `Неделя ${homeworks}`);
  const visit = performance.now() - reloaded;
  await tab.close();
  return { intake, longest, visit };
}

export async function measureReports(browser: Browser): Promise<Results> {
  const [week, year, crowd]: [Round[], Round[], Round[]] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    week.push(await measure(browser, 1, PUPILS));
    year.push(await measure(browser, 10, PUPILS));
    crowd.push(await measure(browser, 1, 10 * PUPILS));
  }
  const all = (rounds: Round[], part: keyof Round): number[] => rounds.map((round) => round[part]);
  const growth = (measure: string, rounds: Round[]): Results["verdicts"][number] => {
    const spread = ratio(all(rounds, "intake"), all(week, "intake"));
    return { measure, target: "at most 12×", measured: describeRatio(spread), met: spread.median <= 12 };
  };
  const longest = year.map((round, index) => Math.max(round.longest, crowd[index]?.longest ?? 0));
  return {
    verdicts: [
      {
        measure: "75 reports of five tasks are taken in and graded",
        target: "",
        measured: `${rounded(median(all(week, "intake")), 2)} ms`,
      },
      growth("750 reports of ten homeworks, against those 75", year),
      growth("750 reports of one homework, against those 75", crowd),
      withinMs("the longest task while 750 reports are taken in and graded", longest, 100),
      withinMs("the page of reports opens with a year's 750 stored", all(year, "visit"), 1000),
    ],
  };
}
