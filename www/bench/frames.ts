// What one input costs in the real interface: the main thread's time from the event until the page is idle again,
// with script, layout and the painting of canvases.

import type { Browser } from "@playwright/test";
import type { Grid } from "../src/elements/grid";
import { type Meter, openLab, openMeter, visit } from "./meter";
import { quantile, type Results, rounded, table, type Verdict, withinMs } from "./report";
import { LESSONS } from "./tab";

const SLOWDOWN = 4;
const MOST_OVERHEAD = 1.75;
const DRAGGED_SIDE = 128;
const MOVES = 40;

interface Cost {
  /** What the input was. */
  place: string;
  ms: number;
}

type Scene = (meter: Meter) => Promise<Cost[]>;

/** With the CPU slowed: the most at the 95th percentile, and at worst. */
const SCENES: [name: string, play: Scene, high: number, worst?: number][] = [
  ["dragging the goal on 128²", dragGoal, 40],
  ["scrubbing a 512² trace", scrub, 40],
  ["a step of a lesson", stepFigures, 50, 200],
];

export async function measureFrames(browser: Browser): Promise<Results> {
  const verdicts: Verdict[] = [];
  const rows: string[][] = [];
  const measure = async (name: string, play: Scene, slowdown: number): Promise<number[]> => {
    console.error(`  ${name}`);
    const costs = await costsOf(browser, play, slowdown);
    const times = costs.map(({ ms }) => ms);
    const figures = [0.5, 0.95, 1].map((share) => quantile(times, share));
    const slowest = costs.find(({ ms }) => ms === figures[2])?.place ?? "";
    rows.push([name, String(costs.length), ...figures.map((ms) => rounded(ms, 2)), slowest]);
    return figures;
  };
  const [bare = Number.NaN] = await measure("a bare loop that searches 128² and paints pixels", dragInBareLoop, 1);
  for (const [name, play, mostHigh, mostWorst] of SCENES) {
    const [usual = Number.NaN] = await measure(name, play, 1);
    if (play === dragGoal) {
      const [target, measured] = [`at most ${MOST_OVERHEAD}×`, `${rounded(usual / bare)}×`];
      verdicts.push({ measure: `${name}, against a bare loop`, target, measured, met: usual / bare <= MOST_OVERHEAD });
    }
    const slowed = `${name}, CPU slowed ${SLOWDOWN}×`;
    const [, high = Number.NaN, worst = Number.NaN] = await measure(slowed, play, SLOWDOWN);
    verdicts.push(withinMs(`${slowed}, 95th percentile`, high, mostHigh));
    if (mostWorst) verdicts.push(withinMs(`${slowed}, at worst`, worst, mostWorst));
  }
  const headings = ["input", "inputs", "median", "95th percentile", "slowest", "which was"];
  return { verdicts, details: `### Frames, ms an input\n\n${table(headings, rows)}` };
}

async function costsOf(browser: Browser, play: Scene, slowdown: number): Promise<Cost[]> {
  const meter = await openMeter(browser, slowdown);
  const costs = await play(meter);
  await meter.tab.close();
  if (costs.length === 0) throw new Error(`${play.name} found nothing to do`);
  return costs;
}

/** The least that any page must do for the same drag: search, and put a pixel a cell on a canvas of the lab's size. */
async function dragInBareLoop(meter: Meter): Promise<Cost[]> {
  const { tab } = meter;
  await tab.evaluate((side) => {
    const map = window.honestPath.openMap(window.honestPath.generateMap({ seed: 41, rows: side, cols: side }));
    const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
    canvas.style.cssText = `width: ${4 * side}px; image-rendering: pixelated`;
    document.body.replaceChildren(canvas);
    const image = new ImageData(side, side);
    const pixels = new Uint32Array(image.data.buffer);
    canvas.addEventListener("pointermove", ({ offsetX }) => {
      const goal = side * (side - 1) + Math.floor(offsetX / 4);
      const { order = [], path } = map.search({ start: 0, goal, order: true });
      pixels.fill(0xff88cc88);
      for (const cell of order) pixels[cell] = 0xffcc8888;
      for (const cell of path) pixels[cell] = 0xff0000ff;
      canvas.getContext("2d")?.putImageData(image, 0, 0);
    });
  }, DRAGGED_SIDE);
  const costs: Cost[] = [];
  for (let move = 1; move <= MOVES; move++) {
    const x = 4 * (DRAGGED_SIDE - 1 - move) + 2;
    costs.push({ place: `move ${move}`, ms: await meter.measure(() => tab.mouse.move(x, 100)) });
  }
  return costs;
}

/** Along the far edge of the map, where every search covers most of it. */
async function dragGoal(meter: Meter): Promise<Cost[]> {
  const costs: Cost[] = [];
  const { tab } = meter;
  const side = DRAGGED_SIDE;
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
