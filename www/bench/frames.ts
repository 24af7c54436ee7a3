// What one input costs in the real interface: the main thread's time from the event until the page is idle again,
// with script, layout and the painting of canvases.

import type { Browser } from "@playwright/test";
import type { Grid } from "../src/pictures/grid";
import { type Meter, openLab, openMeter, visit } from "./meter";
import { describeRatio, median, quantile, type Results, ratio, rounded, table, type Verdict, withinMs } from "./report";
import { LESSONS } from "./tab";

const ROUNDS = 3;
const SLOWDOWN = 4;
const MOST_OVERHEAD = 1.5;
const DRAGGED_SIDE = 128;
const MOVES = 40;
const THUMB_PX = 16;

interface Cost {
  /** What the input was. */
  place: string;
  ms: number;
}

type Scene = (meter: Meter) => Promise<Cost[]>;

/** Every round's costs. */
type Rounds = Cost[][];

const BARE_LOOP = "a bare loop that searches 128² and paints pixels";
const DRAG = "dragging the goal on 128²";

/** The limits are for a slowed CPU: at the 95th percentile, and at worst. */
const SCENES: [name: string, play: Scene, high?: number, worst?: number][] = [
  [BARE_LOOP, dragInBareLoop],
  [DRAG, dragGoal, 33],
  ["scrubbing a 512² trace", scrub, 33],
  ["a step of a lesson", stepFigures, 50, 200],
];

export async function measureFrames(browser: Browser): Promise<Results> {
  const played = await playAll(browser);
  const quantiles = (name: string, share: number): number[] =>
    (played.get(name) ?? []).map((costs) =>
      quantile(
        costs.map(({ ms }) => ms),
        share,
      ),
    );
  const overhead = ratio(quantiles(DRAG, 0.5), quantiles(BARE_LOOP, 0.5));
  const verdicts: Verdict[] = [
    {
      measure: `${DRAG}, against a bare loop`,
      target: `at most ${MOST_OVERHEAD}×`,
      measured: describeRatio(overhead),
      met: overhead.median <= MOST_OVERHEAD,
    },
  ];
  for (const [scene, , high, worst] of SCENES) {
    const name = slowed(scene);
    if (high) verdicts.push(withinMs(`${name}, 95th percentile`, quantiles(name, 0.95), high));
    if (worst) verdicts.push(withinMs(`${name}, at worst`, quantiles(name, 1), worst));
  }
  const rows = [...played].map(([name, rounds]) => [
    name,
    String(rounds[0]?.length),
    ...[0.5, 0.95, 1].map((share) => rounded(median(quantiles(name, share)), 2)),
    rounds.flat().reduce((slowest, cost) => (cost.ms > slowest.ms ? cost : slowest)).place,
  ]);
  const headings = ["input", "inputs", "median", "95th percentile", "slowest", "which was"];
  return { verdicts, details: `### Frames, ms an input\n\n${table(headings, rows)}` };
}

function slowed(name: string): string {
  return `${name}, CPU slowed ${SLOWDOWN}×`;
}

/** The scenes take turns, because a virtual machine's speed drifts from minute to minute. */
async function playAll(browser: Browser): Promise<Map<string, Rounds>> {
  const played = new Map<string, Rounds>();
  for (let round = 0; round < ROUNDS; round++) {
    for (const [scene, play] of SCENES) {
      for (const slowdown of [1, SLOWDOWN]) {
        const name = slowdown === 1 ? scene : slowed(scene);
        console.error(`  ${name}`);
        played.set(name, [...(played.get(name) ?? []), await costsOf(browser, play, slowdown)]);
      }
    }
  }
  return played;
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
    costs.push({ place: `move ${move + 1}`, ms: await meter.measure(() => meter.dragTo(x, y)) });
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
  await tab.getByRole("button", { name: "Настройки" }).click();
  await tab.getByLabel("Куча").check();
  const slider = tab.getByRole("slider").first();
  await slider.hover();
  const { x = 0, y = 0, width = 0, height = 0 } = (await slider.boundingBox()) ?? {};
  const placeOf = (share: number): number => x + THUMB_PX / 2 + share * (width - THUMB_PX);
  const moveTo = (share: number): Promise<void> => meter.dragTo(placeOf(share), y + height / 2);
  await tab.mouse.move(placeOf(0.99), y + height / 2);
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
