import { readFileSync } from "node:fs";
import { expect, open, test } from "../../../tests/support";

const cases = JSON.parse(
  readFileSync(new URL("../../../../crates/core/tests/fixtures/search.json", import.meta.url), "utf8"),
);

test.beforeEach(({ page }) => open(page));

test("every case has its exact answer through window.honestPath", async ({ page }) => {
  const answered = await page.evaluate((cases) => {
    return cases.map((item) => {
      const space = item.map ? honestPath.openMap(item.map) : honestPath.openGraph(item.graph);
      const runs = item.runs.map(({ options, audit }) => {
        const { brokenEdges: _, ...verdict } = space.audit({ ...options, start: undefined });
        return { options, search: space.search({ ...options, order: true }), ...(audit && { audit: verdict }) };
      });
      space.free();
      return { ...item, runs };
    });
  }, cases);
  expect(answered).toEqual(cases);
});

test("maps generate, connect and take every option", async ({ page }) => {
  const results = await page.evaluate(() => {
    const map = honestPath.openMap(honestPath.generateMap({ seed: 44 }));
    const square = honestPath.openMap("..\n..");
    return {
      size: [map.rows, map.cols],
      connected: [map.connected(0, 107), map.connected(0, 399), map.connected(4, 5)],
      diagonal: square.search({ start: 0, goal: 3, diagonal: true, heuristic: "октиль", tieBreak: "deeper" }).cost,
      landmarks: map.search({ start: 0, goal: 107, landmarks: [107] }).expanded < 27,
      broken: honestPath.openGraph("s -> a 1; a -> t 1; h(a) = 5").audit({ goal: "t" }).brokenEdges,
      single: honestPath.openMap(honestPath.generateMap({ seed: 0, rows: 1, cols: 1 })).search({ start: 0, goal: 0 }),
    };
  });
  expect(results).toEqual({
    size: [20, 20],
    connected: [true, false, false],
    diagonal: Math.ceil(Math.SQRT2 * 1e6) / 1e6,
    landmarks: true,
    broken: [["a", "t"]],
    single: { status: "found", cost: 0, expanded: 1, stalePops: 0, path: [0] },
  });
});

test("bad input throws an Error that names the cause, and the engine goes on", async ({ page }) => {
  const { messages, cost } = await page.evaluate(() => {
    const map = honestPath.openMap("...");
    const freed = honestPath.openMap(".");
    freed.free();
    const calls = [
      () => honestPath.generateMap({ seed: -1 }),
      () => honestPath.generateMap({ seed: 1, rows: 2049 }),
      () => honestPath.openMap("..\n..\n.x"),
      () => honestPath.openMap(undefined),
      () => honestPath.openGraph("s -> a 1\na -> t -2"),
      () => honestPath.openGraph("s -> t 1").search({ start: "q", goal: "t" }),
      () => map.search({ start: 0.5, goal: 2 }),
      () => map.search({ start: 0 }),
      () => map.search({ start: 0, goal: 2, weight: 101 }),
      () => map.search({ start: 0, goal: 2, weight: "2" }),
      () => map.search({ start: 0, goal: 2, tieBreak: "x" }),
      () => map.audit({ goal: 2, heuristic: "1/(dx-1)" }),
      () => map.connected(0, 3),
      () => freed.search({ start: 0, goal: 0 }),
    ];
    const messageOf = (call) => {
      try {
        return call();
      } catch (error) {
        return error instanceof Error && error.message;
      }
    };
    return { messages: calls.map(messageOf), cost: map.search({ start: 0, goal: 2 }).cost };
  });
  const causes = [
    "Номер карты",
    "2048",
    "строка 3",
    "нужна строка",
    "строка 2",
    "«q»",
    "Старт",
    "Цель",
    "100",
    "нужно число",
    "deeper",
    "на ноль",
    "до 2",
    "free",
  ];
  expect(messages).toEqual(causes.map((cause) => expect.stringContaining(cause)));
  expect(cost).toBe(2);
});

test("only a first reading that needs no question is sure, and a name has no invisible part", async ({ page }) => {
  const found = await page.evaluate(() => {
    const { readings, openGraph } = window.honestPath;
    const sure = ["S..#\n...F", "0 0 1 0\n0 1 1 0", "A -> B 1"].map((text) => readings(text).map((one) => one.sure));
    return { sure, cost: openGraph("a -> b\u200e 1; b -> c 2").search({ start: "a", goal: "c" }).cost };
  });
  expect(found).toEqual({ sure: [[true, false], [false, false], [false]], cost: 3 });
});
