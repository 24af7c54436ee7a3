// What one input costs in the real interface: the main thread's time from the event until the page is idle again,
// with script, layout and the painting of canvases.

import type { Browser, CDPSession, Page } from "@playwright/test";
import type { Grid } from "../src/elements/grid";
import { writeCode } from "../src/works/link";
import { newWork } from "../src/works/work";
import { type Findings, median, quantile, rounded, table, type Verdict } from "./report";
import { openTab } from "./tab";

const FRAME_MS = 1000 / 60;
const SLOWDOWNS = [1, 4];
const MOVES = 40;
const LESSONS = ["#/lesson-1", "#/lesson-2"];

interface Cost {
  /** What the input was. */
  place: string;
  ms: number;
}

type Scene = (meter: Meter) => Promise<Cost[]>;

class Meter {
  constructor(
    readonly tab: Page,
    private readonly devtools: CDPSession,
  ) {}

  async measure(input: () => Promise<unknown>): Promise<number> {
    const before = await this.busyMs();
    await input();
    await this.settle();
    return (await this.busyMs()) - before;
  }

  /** A new picture is painted a frame after it learns that it is in view, and sliced work goes on until idle. */
  async settle(): Promise<void> {
    await this.tab.evaluate(async () => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 1000 }));
    });
  }

  private async busyMs(): Promise<number> {
    const { metrics } = await this.devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  }
}

const SCENES: Record<string, Scene> = {
  "dragging the goal on 128²": dragGoal,
  "scrubbing a 512² trace": scrub,
  "stepping the lessons' figures": stepFigures,
};

export async function measureFrames(browser: Browser): Promise<Findings> {
  const verdicts: Verdict[] = [];
  const rows: string[][] = [];
  for (const [scene, play] of Object.entries(SCENES)) {
    for (const slowdown of SLOWDOWNS) {
      const measure = slowdown === 1 ? scene : `${scene}, CPU slowed ${slowdown}×`;
      console.error(`  ${measure}`);
      const costs = await costsOf(browser, play, slowdown);
      const times = costs.map(({ ms }) => ms);
      const [high, worst] = [quantile(times, 0.95), Math.max(...times)];
      const [target, met] = slowdown === 1 ? [`within ${rounded(FRAME_MS)} ms`, high <= FRAME_MS] : ["reported"];
      verdicts.push({ measure, target, measured: `${rounded(high, 2)} ms at the 95th percentile`, met });
      const late = costs.filter(({ ms }) => ms > FRAME_MS);
      const slowest = costs.find(({ ms }) => ms === worst)?.place ?? "";
      rows.push([
        measure,
        `${late.length} of ${costs.length}`,
        ...[median(times), high, worst].map((ms) => rounded(ms, 2)),
        slowest,
      ]);
    }
  }
  const headings = ["input", "over a frame", "median", "95th percentile", "slowest", "which was"];
  return { verdicts, details: `### Frames, ms an input\n\n${table(headings, rows)}` };
}

async function costsOf(browser: Browser, play: Scene, slowdown: number): Promise<Cost[]> {
  const tab = await openTab(browser);
  const devtools = await tab.context().newCDPSession(tab);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const costs = await play(new Meter(tab, devtools));
  await tab.close();
  if (costs.length === 0) throw new Error(`${play.name} found nothing to do`);
  return costs;
}

async function visit(meter: Meter, address: string, ready: string): Promise<void> {
  await meter.tab.evaluate((address) => location.assign(address), address);
  await meter.tab.locator(ready).first().waitFor();
  await meter.settle();
}

/** Opens a generated map, and waits for its search from corner to corner and for its audit. */
async function openLab(meter: Meter, side: number): Promise<void> {
  const text = await meter.tab.evaluate(
    (side) => window.honestPath.generateMap({ seed: 41, rows: side, cols: side }),
    side,
  );
  const code = await writeCode(newWork("map", text, 0, side * side - 1));
  await visit(meter, `#/lab?${code}`, ".lab-verdict:has-text('допустима')");
}

/** Along the far edge of the map, where every search covers most of it. */
async function dragGoal(meter: Meter): Promise<Cost[]> {
  const costs: Cost[] = [];
  const { tab } = meter;
  const side = 128;
  await openLab(meter, side);
  const grid = tab.locator("hp-grid").first();
  const goals = Array.from({ length: MOVES + 1 }, (_, move) => side * side - 1 - move);
  const [first = [0, 0], ...points] = await grid.evaluate((grid: Grid, cells) => {
    const { left = 0, top = 0 } = grid.paintNow()?.getBoundingClientRect() ?? {};
    return cells.map((cell) => grid.view.centreOf(cell)).map(([x, y]) => [left + x, top + y] as const);
  }, goals);
  await tab.mouse.move(first[0], first[1]);
  await tab.mouse.down();
  for (const [move, [x, y]] of points.entries()) {
    costs.push({ place: `move ${move + 1}`, ms: await meter.measure(() => tab.mouse.move(x, y)) });
  }
  const hasMoved = await grid.evaluate(
    (grid: Grid, goal) => grid.markers.some(({ cell }) => cell === goal),
    goals.at(-1),
  );
  if (!hasMoved) throw new Error("the flag did not follow the pointer");
  return costs;
}

/** From the end to the start and back, with the heap on show. */
async function scrub(meter: Meter): Promise<Cost[]> {
  const costs: Cost[] = [];
  const { tab } = meter;
  await openLab(meter, 512);
  await tab.getByLabel("Куча").check();
  const slider = tab.getByRole("slider").first();
  await slider.hover();
  const { x = 0, y = 0, width = 0, height = 0 } = (await slider.boundingBox()) ?? {};
  const moveTo = (share: number): Promise<void> => tab.mouse.move(x + share * width, y + height / 2);
  await moveTo(0.99);
  await tab.mouse.down();
  await meter.settle();
  const positions = new Set<string>();
  for (let move = 1; move <= MOVES; move++) {
    const share = 0.01 + 0.98 * Math.abs(1 - (2 * move) / MOVES);
    costs.push({ place: `move ${move}`, ms: await meter.measure(() => moveTo(share)) });
    positions.add(await slider.inputValue());
  }
  if (positions.size < MOVES / 2) throw new Error("the slider did not follow the pointer");
  return costs;
}

/** Every beat of every figure, by the clicker's key. Turning to another screen is not a step, and is left out. */
async function stepFigures(meter: Meter): Promise<Cost[]> {
  const costs: Cost[] = [];
  const { tab } = meter;
  for (const lesson of LESSONS) {
    await visit(meter, `${lesson}?present`, ".wall.title");
    for (let address = ""; address !== tab.url(); ) {
      address = tab.url();
      const ms = await meter.measure(() => tab.keyboard.press("PageDown"));
      const { hash } = new URL(tab.url());
      if (tab.url() !== address && hash.includes("beat=")) costs.push({ place: `\`${hash}\``, ms });
    }
  }
  return costs;
}
