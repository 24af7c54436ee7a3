import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { WWW } from "../build/paths";
import type {} from "../src/engine/api";
import { type Session, until, waitFor } from "./session";
import type { Open } from "./sites";

const LESSONS = [0, 1, 2, 3].map((number) => `lesson-${number}?all`);
const PAGES = ["", ...LESSONS, "practice", "challenges", "lab", "teacher", "teacher/own-task"];
/** One street of two steps, each a thousandth of a degree along the equator. */
const STREET = `<osm><node id="1" lat="0" lon="0"/><node id="2" lat="0" lon="0.001"/><node id="3" lat="0" lon="0.002"/>
  <way id="9"><nd ref="1"/><nd ref="2"/><nd ref="3"/><tag k="highway" v="residential"/></way></osm>`;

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

/** Presses the first button in the page's main part that has one of these names, once there is one. */
function pressButton(session: Session, ...names: string[]): Promise<void> {
  const press = (names: string[]): boolean => {
    const buttons = [...document.querySelectorAll<HTMLElement>("main button")];
    const button = buttons.find((button) => names.includes(button.textContent?.trim() ?? ""));
    button?.click();
    return button !== undefined;
  };
  return until(`the button ${names.join(" or ")}`, () => session.evaluate(press, names));
}

function untilSaid(session: Session, text: string): Promise<void> {
  return until(`«${text}»`, () => session.evaluate((text) => Boolean(document.body.textContent?.includes(text)), text));
}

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
    ["в 2 раза", "wrong"],
    ["в полтора раза", "right"],
  ]) {
    await session.type(`${task} input[type=text]`, answer ?? "");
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
  // A frame hears no keys until it has the focus.
  await session.evaluate(() => window.focus());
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

async function unfold(session: Session, open: Open): Promise<void> {
  await open("lesson-2");
  const isShown = (): boolean => document.querySelector('[data-section="mechanism"] h2') !== null;
  assert.equal(await session.evaluate(isShown), false, "the lesson is whole from the start");
  await until("the next steps", async () => {
    await pressButton(session, "Дальше", "Пропустить");
    return session.evaluate(isShown);
  });
}

async function growProgram(session: Session, open: Open): Promise<void> {
  await open("lesson-0?all");
  await pressButton(session, "queue[0]");
  await waitFor(session, '#wave-code[data-verdict="right"]');
  await pressButton(session, "Проверить и пустить в гонку");
  await untilSaid(session, "Победа!");
}

async function drive(session: Session, open: Open): Promise<void> {
  await open("lab");
  const seconds = await session.evaluate(
    (text) => window.honestPath.openRoads(text).search({ start: "1", goal: "3" }).cost,
    STREET,
  );
  assert.equal(seconds?.toFixed(1), "26.7");
  await pressButton(session, "Дороги");
  await waitFor(session, "hp-roads canvas");
  await untilSaid(session, "мин");
  await pressButton(session, "Карта");
  await waitFor(session, "hp-grid");
}

async function markReports(session: Session, open: Open): Promise<void> {
  await open("teacher/assign?lesson=1");
  await untilSaid(session, "SCORM");
  await open("teacher/reports");
  const paste = (text: string): void => {
    const field = Object.assign(document.querySelector("hp-report-intake textarea") as Element, { value: text });
    field.dispatchEvent(new Event("input", { bubbles: true }));
  };
  await waitFor(session, "hp-report-intake textarea");
  await session.evaluate(paste, readFileSync(join(WWW, "tests/fixtures/reports-v1.txt"), "utf8"));
  await untilSaid(session, "Всё сохранено");
  await open("teacher/reports");
  await waitFor(session, ".gradebook tbody tr");
}

export const JOBS: Record<string, Job> = {
  ...Object.fromEntries(PAGES.map((address) => [`open ${address || "start"}`, opens(address)])),
  search,
  "unfold a lesson": unfold,
  "answer a task": answerTask,
  "present a lesson": present,
  "open a link in the lab, and keep it": keepWork,
  "check a program": checkProgram,
  "grow a program, and race it": growProgram,
  "drive on roads": drive,
  "take reports in, and keep them": markReports,
};
