import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { WWW } from "../build/paths";
import type {} from "../src/engine/api";
import { type Session, until, waitFor } from "./session";
import type { Open } from "./sites";

const PAGES = [
  "",
  "lesson-0",
  "lesson-1",
  "lesson-2",
  "practice",
  "challenges",
  "code",
  "lab",
  "teacher",
  "teacher/own-task",
];

const BREADTH_FIRST = `
def find_path(grid, start, goal):
    paths, seen = [[start]], {start}
    for path in paths:
        row, col = path[-1]
        if (row, col) == goal:
            return path
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] and (r, c) not in seen:
                seen.add((r, c))
                paths.append(path + [(r, c)])
`;

type Job = (session: Session, open: Open) => Promise<void>;

function opens(address: string): Job {
  return async (session, open) => {
    await open(address);
    await waitFor(session, "main h1");
    const excess = await session.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    assert.ok(excess <= 0, "the page scrolls sideways");
  };
}

async function search(session: Session, open: Open): Promise<void> {
  await open("about");
  const results = await session.evaluate(() => {
    const map = window.honestPath.openMap(window.honestPath.generateMap({ seed: 41 }));
    const algorithms = ["astar", "dijkstra"] as const;
    return algorithms
      .map((algorithm) => map.search({ start: 0, goal: 399, algorithm }))
      .map((run) => [run.cost, run.expanded]);
  });
  assert.deepEqual(results, [
    [46, 258],
    [46, 359],
  ]);
}

async function answerTask(session: Session, open: Open): Promise<void> {
  const task = '[data-task="1.3"]';
  await open("lesson-1?all");
  const colours = new Set<string>();
  for (const [answer, verdict] of [
    ["на 10%", "wrong"],
    ["в полтора раза", "right"],
  ]) {
    await session.type(`${task} .answer input`, answer ?? "");
    await session.press("Enter");
    await waitFor(session, `${task}[data-verdict="${verdict}"]`);
    const colourOf = (selector: string): string =>
      getComputedStyle(document.querySelector(selector) as Element).backgroundColor;
    colours.add(await session.evaluate(colourOf, `${task} .feedback`));
  }
  assert.equal(colours.size, 2, "a right and a wrong answer have one colour");
  await open("lesson-1?all");
  await waitFor(session, `${task}[data-verdict="right"]`);
}

async function present(session: Session, open: Open): Promise<void> {
  await open("lesson-1?present");
  const state = (): [string, number] => {
    const wall = document.querySelector(".wall") as Element;
    return [location.hash, (wall.scrollHeight - wall.clientHeight) / innerHeight];
  };
  const addresses = new Set<string>();
  for (let press = 0; press < 20; press++) {
    await session.press("PageDown");
    await session.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
    const [address, excess] = await session.evaluate(state);
    assert.ok(excess < 0.01, `${address} does not fit the wall`);
    addresses.add(address);
  }
  assert.equal(addresses.size, 20, "a press did nothing");
}

async function keepWork(session: Session, open: Open): Promise<void> {
  const verdict = (): string => document.querySelector(".lab-verdict")?.textContent?.replace(/\s+/g, " ") ?? "";
  const isAudited = async (): Promise<boolean> => (await session.evaluate(verdict)).includes("опустим");
  const link = readFileSync(join(WWW, "tests/fixtures/lab-link-v1.txt"), "utf8");
  await open(link.slice(link.indexOf("#/") + 2).trim());
  await until("the audit", isAudited);
  const shown = await session.evaluate(verdict);
  await open("lab");
  await until("the same audit", async () => (await session.evaluate(verdict)) === shown);
}

async function checkProgram(session: Session, open: Open): Promise<void> {
  await open("code/bfs");
  await waitFor(session, ".cm-editor");
  const verdicts = await session.evaluate(async (right) => {
    const sources = [right, "def find_path(grid, start, goal):\n    while True: pass", "def find_path("];
    const results = await Promise.all(sources.map((source) => window.honestPath.checkProgram({ task: "bfs", source })));
    return results.map(({ verdict }) => verdict);
  }, BREADTH_FIRST);
  assert.deepEqual(verdicts, ["right", "wrong", "unreadable"]);
}

export const JOBS: Record<string, Job> = {
  ...Object.fromEntries(PAGES.map((address) => [`open ${address || "start"}`, opens(address)])),
  search,
  "answer a task": answerTask,
  "present a lesson": present,
  "open a link in the lab, and keep it": keepWork,
  "check a program": checkProgram,
};
