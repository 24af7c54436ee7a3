import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type RoadQuery, RoadsHandle } from "astar-wasm";
import { gunzipSync, gzipSync, strFromU8, strToU8 } from "fflate";
import { describe, expect, test } from "vitest";
import { gridOsm } from "../../../tests/support/roads";
import {
  CITY_SEED,
  looksLikeRoads,
  openRoadSource,
  readRoads,
  tellAudit,
  tellDetour,
  tellImpasse,
  tellLegs,
  tellNetwork,
  tellTrip,
} from "../roads";
import { openRoads } from "../roads/api";

const blob = (content: string | Uint8Array): Blob => new Blob([content as BlobPart]);
const METHODS = (["landmarks", "straight", "none"] as const).flatMap((heuristic) =>
  [false, true].map((bidirectional) => ({ heuristic, bidirectional })),
);
const STEP = 111.195;

describe("honestPath.openRoads", () => {
  test("every method finds the way across a grid", () => {
    const roads = openRoads(gridOsm(6));
    for (const method of METHODS) {
      const { status, cost, path } = roads.search({ start: "8", goal: "29", measure: "metres", ...method });
      expect([status, path[0], path.at(-1), path.length]).toEqual(["found", "8", "29", 7]);
      expect(cost).toBeCloseTo(6 * STEP, 1);
      expect(roads.search({ start: "8", goal: "29", ...method }).cost).toBeCloseTo((6 * STEP * 3.6) / 30, 1);
      expect(roads.search({ start: "8", goal: "8", ...method })).toMatchObject({ cost: 0, path: ["8"] });
    }
  });

  test("the graph has no bends, and a one-way street is one edge", () => {
    const { junctions, edges } = openRoads(
      gridOsm(3, (line) => (line === 1 ? '<tag k="oneway" v="yes"/>' : "")),
    ).graph();
    expect(junctions.map(({ id }) => id)).toEqual(["2", "4", "5", "6", "8"]);
    expect(junctions[0]).toMatchObject({ x: 0.001, y: 0 });
    expect(
      edges
        .filter(({ from }) => from === "5")
        .map(({ to }) => to)
        .sort(),
    ).toEqual(["2", "6", "8"]);
  });

  test("a wrong call is told what is wrong with it", () => {
    const roads = openRoads(gridOsm(4));
    const ends = { start: "6", goal: "7" };
    // A corner has two neighbours, so it is no junction.
    expect(() => roads.search({ ...ends, start: "1" })).toThrow("нет перекрёстка «1»");
    expect(() => roads.search({ ...ends, measure: "km" as "metres" })).toThrow('"seconds" или "metres"');
    expect(() => roads.search({ ...ends, weight: -1 })).toThrow("от 0 до 100");
    roads.free();
    expect(() => roads.search(ends)).toThrow("free()");
    expect(() => openRoads(gridOsm(4).slice(0, -9))).toThrow("оборван");
  });
});

describe("reading files", () => {
  const text = gridOsm(80, () => '<tag k="name" v="улица Мира"/>');

  test("a file, its gzip, its UTF-16 and what is kept of it are one network", async () => {
    const shares: number[] = [];
    const plain = await readRoads([blob(text)], { onProgress: (share) => shares.push(share) });
    expect([shares.length > 1, shares.at(-1)]).toEqual([true, 1]);
    const others = [gzipSync(strToU8(text)), Buffer.from(`\ufeff${text}`, "utf16le")].map(blob);
    expect(await Promise.all([blob(text), ...others, blob("a,b\n1,2")].map(looksLikeRoads))).toEqual([
      true,
      true,
      true,
      false,
    ]);
    const again = [await openRoadSource(plain.source)];
    for (const file of others) again.push((await readRoads([file])).roads);
    for (const roads of again) expect(JSON.stringify(roads.drawing())).toBe(JSON.stringify(plain.roads.drawing()));
  });

  test("it can be cancelled", async () => {
    const control = new AbortController();
    const reading = readRoads([blob(text)], { signal: control.signal, onProgress: () => control.abort() });
    await expect(reading).rejects.toMatchObject({ name: "AbortError" });
  });

  test("a cut archive and a huge file are refused, the second unread", async () => {
    await expect(readRoads([blob(gzipSync(strToU8(gridOsm(5))).slice(0, -40))])).rejects.toThrow("оборван");
    await expect(readRoads([{ size: 2 ** 33 } as Blob])).rejects.toThrow("128 МиБ");
  });
});

describe("a trip in words", () => {
  const open = async (...texts: string[]) => (await readRoads(texts.map(blob))).roads;
  const NODES = "id,lat,lon\na,0,0\nb,0,0.01\nc,0,0.02\nd,1,1";

  test("an impossible one says why, and where the car gets to", async () => {
    const roads = await open(NODES, "from,to,min,oneway,name\na,b,2,no,Мира\nc,b,1,yes,");
    const summary = roads.summary();
    const why = (query: RoadQuery): string => tellImpasse(roads.trip(query), summary);
    for (const method of METHODS) {
      expect(why({ start: 0, goal: 2, ...method })).toMatch(/одностороннее.*2\sперекрёстка из 4.*1,1\sкм/);
      expect(why({ start: 0, goal: 3, ...method })).toMatch(/не связаны/);
      expect(why({ start: 0, goal: 1, closed: [0], ...method })).toMatch(/перекрытыми.*некуда/);
      expect([...roads.trip({ start: 0, goal: 2, ...method }).light.reach]).toEqual([0]);
    }
    const trip = roads.trip({ start: 2, goal: 0, jams: [0] });
    expect(tellTrip(trip, summary)).toMatch(/^11\sмин · 2,2\sкм$/);
    expect(tellLegs(trip, summary).map(({ name }) => name)).toEqual(["дорога без названия", "Мира"]);
  });

  test("a weight without a unit is never called minutes", async () => {
    const roads = await open("p sp 2 1\na 1 2 600", "p aux sp co 2\nv 1 0 0\nv 2 900 0");
    expect(tellTrip(roads.trip({ start: 0, goal: 1 }), roads.summary())).toMatch(/^вес\s600$/);
    expect(tellNetwork(roads.summary())).toContain("минут здесь нет");
  });

  test("a hasty search is shown the junction that it wrote off", () => {
    const roads = RoadsHandle.city(CITY_SEED);
    const summary = roads.summary();
    const honest: RoadQuery = { start: summary.start, goal: summary.goal, heuristic: "straight" };
    expect(roads.review(honest)).toMatchObject({ consistent: true, detour: undefined });
    const hasty = { ...honest, speed: 20 };
    const review = roads.review(hasty);
    expect(review.detour).toMatchObject({ optimum: roads.trip(honest).cost, cost: roads.trip(hasty).cost });
    expect(review.detour?.best.path).toContain(review.detour?.lost?.junction);
    expect(tellAudit(review, hasty, summary)).toContain("недопустима");
    expect(tellDetour(review, hasty, summary)).toContain("Есть маршрут лучше");
  });
});

type Trips = Record<string, { start: string; goal: string; metres: number | null; seconds: number | null }[]>;
const folder = process.env.ROADS;
const trips: Trips = folder ? JSON.parse(readFileSync(join(folder, "trips.json"), "utf8")) : {};

test.runIf(folder)("every trip in the folder ROADS matches by every method", () => {
  for (const [file, list] of Object.entries(trips)) {
    const roads = openRoads(strFromU8(gunzipSync(readFileSync(join(folder ?? "", file)))));
    for (const { start, goal, ...costs } of list) {
      for (const measure of ["metres", "seconds"] as const) {
        for (const method of METHODS) {
          const [{ cost }, expected] = [roads.search({ start, goal, measure, ...method }), costs[measure]];
          const isClose = cost === null || expected === null ? cost === expected : Math.abs(cost - expected) <= 0.1;
          expect(
            isClose,
            `${file}, ${start} to ${goal}, ${JSON.stringify(method)}: ${cost} ${measure}, not ${expected}`,
          ).toBe(true);
        }
      }
    }
    roads.free();
  }
  expect(Object.keys(trips)).not.toEqual([]);
});
