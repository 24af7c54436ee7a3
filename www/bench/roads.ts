// The navigator on the OpenStreetMap extracts in the folder ROADS.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Browser, Page } from "@playwright/test";
import { build } from "esbuild";
import { WWW } from "../build/paths";
import { exposeEngineMemory } from "./memory";
import { openMeter, visit } from "./meter";
import type { RoadCourse } from "./peers/roads";
import { describeRatio, median, quantile, type Results, ratio, rounded, table, type Verdict, withinMs } from "./report";
import { openTab } from "./tab";
import { takeTurns } from "./timing";

const CITY = "campo-grande";
const ROUNDS = 5;
const TRIPS = 100;
const MOVES = 60;
const EARTH_RADIUS = 6_371_009;

export async function measureRoads(browser: Browser): Promise<Results> {
  const folder = process.env.ROADS;
  if (!folder) return { verdicts: [{ measure: "roads", target: "", measured: "not run: ROADS is not set" }] };
  const files = readdirSync(folder).filter((file) => file.endsWith(".osm.gz"));
  const textOf = (name: string): string => gunzipSync(readFileSync(join(folder, `${name}.osm.gz`))).toString();
  const verdicts = [
    ...(await opening(browser, textOf(CITY))),
    ...(await inLab(browser, join(folder, `${CITY}.osm.gz`))),
  ];
  const rows: string[][] = [];
  let names: string[] = [];
  for (const name of files.map((file) => file.replace(".osm.gz", ""))) {
    console.error(`  ${name}`);
    const { course, work, preparation } = await survey(browser, textOf(name));
    const laps = await race(browser, course);
    const [ours = [], ...others] = laps.map(({ times }) => times);
    const best = others.slice(1).sort((a, b) => median(a) - median(b))[0] ?? [];
    const [lead, share] = [ratio(best, ours), work.landmarks / work.straight];
    verdicts.push(
      {
        measure: `${name}: expansions with eight landmarks, against the straight line`,
        target: "at most ⅓",
        measured: rounded(share, 2),
        met: share <= 1 / 3,
      },
      {
        measure: `${name}: a query, against ngraph.path at its best`,
        target: "at least 5× as fast",
        measured: describeRatio(lead),
        met: lead.median >= 5,
      },
    );
    names = laps.map(({ name }) => `${name}, ms`);
    const figures = [course.junctions.length, work.none, work.straight, work.landmarks, preparation];
    rows.push([
      name,
      ...[...figures, ...laps.map(({ times }) => median(times))].map((figure) => rounded(figure, figure > 100 ? 5 : 3)),
    ]);
  }
  const headings = ["extract", "junctions", "Dijkstra", "straight line", "landmarks", "measuring them, ms", ...names];
  return {
    verdicts,
    details: `### Roads: expansions and time a query, over ${TRIPS} possible trips\n\n${table(headings, rows)}`,
  };
}

/** Ten copies side by side, with ids of their own. */
function tenfold(text: string): string {
  const [first, end] = [text.indexOf("<node"), text.lastIndexOf("</osm>")];
  const copy = (_: unknown, index: number): string =>
    text
      .slice(first, end)
      .replace(/ (id|ref)="(\d+)"/g, (_, name, id) => ` ${name}="${Number(id) + index * 1e10}"`)
      .replace(/ lon="(.+?)"/g, (_, lon) => ` lon="${(Number(lon) + index / 4).toFixed(7)}"`);
  return text.slice(0, first) + Array.from({ length: 10 }, copy).join("") + text.slice(end);
}

/** From the text to the first answer, landmarks and all, each time in a new tab. */
async function opening(browser: Browser, text: string): Promise<Verdict[]> {
  const start = await inTab(browser, (tab) =>
    tab.evaluate((text) => window.honestPath.openRoads(text).graph().junctions[0]?.id ?? "", text),
  );
  const open = (text: string) =>
    inTab(browser, (tab) =>
      tab.evaluate(
        ({ text, start }) => {
          const [began, before] = [performance.now(), window.engineMemory.buffer.byteLength];
          window.honestPath.openRoads(text).search({ start, goal: start });
          return { ms: performance.now() - began, bytes: window.engineMemory.buffer.byteLength - before };
        },
        { text, start },
      ),
    );
  const large = tenfold(text);
  const rounds: Record<"once" | "tenfold", { ms: number; bytes: number }>[] = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push({ once: await open(text), tenfold: await open(large) });
  const growth = (part: "ms" | "bytes", name: string): Verdict => {
    const spread = ratio(
      rounds.map(({ tenfold }) => tenfold[part]),
      rounds.map(({ once }) => once[part]),
    );
    return {
      measure: `ten times ${CITY}: ${name}`,
      target: "at most 12×",
      measured: describeRatio(spread),
      met: spread.median <= 12,
    };
  };
  const times = rounds.map(({ once }) => once.ms);
  return [
    withinMs(`opening ${CITY} by the API`, times, 1500),
    growth("ms", "time to open"),
    growth("bytes", "the engine's memory"),
  ];
}

/** Opens the file as a user does, and drags the goal round the town. */
async function inLab(browser: Browser, file: string): Promise<Verdict[]> {
  const [openings, drags]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const meter = await openMeter(browser, 1);
    const { tab } = meter;
    await visit(meter, "#/lab", "hp-grid");
    await tab.getByRole("button", { name: "Открыть…" }).click();
    const began = performance.now();
    await tab.getByRole("dialog").locator("input[type=file]").setInputFiles(file);
    await tab.locator("hp-roads .road-badge", { hasText: "км" }).first().waitFor();
    await meter.settle();
    openings.push(performance.now() - began);
    const { x = 0, y = 0, width = 0, height = 0 } = (await tab.locator("hp-roads").first().boundingBox()) ?? {};
    const first = await tab.locator(".road-badge").first().innerText();
    await tab.locator("[data-marker=goal]").first().hover();
    await tab.mouse.down();
    const costs: number[] = [];
    for (let move = 0; move < MOVES; move++) {
      const [angle, radius] = [(2 * Math.PI * move) / MOVES, 0.25 * Math.min(width, height)];
      costs.push(
        await meter.measure(() =>
          meter.dragTo(x + width / 2 + radius * Math.cos(angle), y + height / 2 + radius * Math.sin(angle)),
        ),
      );
    }
    if ((await tab.locator(".road-badge").first().innerText()) === first) throw new Error("the goal did not move");
    drags.push(quantile(costs, 0.95));
    await tab.close();
  }
  return [
    withinMs(`opening ${CITY} in the lab`, openings, 1500),
    withinMs(`dragging an end on ${CITY}, 95th percentile`, drags, 16),
  ];
}

/** The network, seeded possible trips on it, and each estimate's mean expansions. */
function survey(browser: Browser, text: string) {
  return inTab(browser, async (tab) => {
    const found = await tab.evaluate(
      ({ text, count }) => {
        const roads = window.honestPath.openRoads(text);
        const graph = roads.graph();
        const id = (junction: number): string => graph.junctions[junction]?.id ?? "";
        const began = performance.now();
        roads.search({ start: id(0), goal: id(0) });
        const preparation = performance.now() - began;
        const [trips, work] = [[] as RoadCourse["trips"], { none: 0, straight: 0, landmarks: 0 }];
        let seed = 24;
        const draw = (): number => {
          seed = (seed * 48_271) % 2_147_483_647;
          return seed % graph.junctions.length;
        };
        while (trips.length < count) {
          const [start, goal] = [draw(), draw()];
          const ends = { start: id(start), goal: id(goal) };
          const seconds = roads.search(ends).cost;
          if (!seconds) continue;
          trips.push({ start, goal, seconds });
          for (const heuristic of ["none", "straight", "landmarks"] as const) {
            work[heuristic] += roads.search({ ...ends, heuristic }).expanded / count;
          }
        }
        return { graph, trips, work, preparation };
      },
      { text, count: TRIPS },
    );
    const junctions = found.graph.junctions.map(({ id, x, y }): [string, number[]] => [id, inSpace(x, y)]);
    const numbers = new Map(junctions.map(([id], junction) => [id, junction]));
    const arcs = found.graph.edges.map(({ from, to, seconds }): [number, number, number] => [
      numbers.get(from) ?? 0,
      numbers.get(to) ?? 0,
      seconds,
    ]);
    const chord = (a: number[] = [], b: number[] = []): number =>
      Math.hypot(...a.map((part, axis) => part - (b[axis] ?? 0)));
    const topSpeed = arcs.reduce(
      (top, [from, to, seconds]) => Math.max(top, chord(junctions[from]?.[1], junctions[to]?.[1]) / seconds || 0),
      0,
    );
    return { ...found, course: { text, junctions, arcs, topSpeed, trips: found.trips } };
  });
}

function inSpace(longitude: number, latitude: number): number[] {
  const [lon, lat] = [(longitude * Math.PI) / 180, (latitude * Math.PI) / 180];
  return [Math.cos(lat) * Math.cos(lon), Math.cos(lat) * Math.sin(lon), Math.sin(lat)].map(
    (part) => part * EARTH_RADIUS,
  );
}

/** Each contender has a tab of its own. */
async function race(browser: Browser, course: RoadCourse): Promise<{ name: string; times: number[] }[]> {
  const { outputFiles } = await build({
    absWorkingDir: WWW,
    entryPoints: ["bench/peers/roads.ts"],
    bundle: true,
    write: false,
  });
  const tabs: Page[] = [];
  let names: string[] = [];
  do {
    const tab = await openTab(browser);
    await tab.addScriptTag({ content: outputFiles[0]?.text });
    names = await tab.evaluate(() => window.roadPeers.names);
    tabs.push(tab);
  } while (tabs.length < names.length);
  const enter = (tab: Page, index: number) =>
    tab.evaluateHandle(({ name, course }) => window.roadPeers.enter(name, course), {
      name: names[index] ?? "",
      course,
    });
  const times = await takeTurns(await Promise.all(tabs.map(enter)), 3 * ROUNDS);
  for (const tab of tabs) await tab.close();
  return names.map((name, index) => ({ name, times: times[index] ?? [] }));
}

async function inTab<T>(browser: Browser, work: (tab: Page) => Promise<T>): Promise<T> {
  const tab = await openTab(browser, exposeEngineMemory);
  try {
    return await work(tab);
  } finally {
    await tab.close();
  }
}
