import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { MapHandle, raceTrack } from "astar-wasm";
import { expect, test } from "vitest";
import { systemPython } from "../../../../tests/unit/support/python";
import { VALLEY } from "../../../lesson/valley";
import { lineWith, programWith, STAGES, stageAt } from "../growing/stages";
import { stageVerdict } from "../growing/verdict";
import { daredScore } from "../race/record";
import { runOnMap } from "../race/run";
import { scoreOf, tellNextIdea, tellRace } from "../race/words";

const { start, goal } = VALLEY;
const valley = MapHandle.open(VALLEY.text);
const withRoad = MapHandle.open(readFileSync(new URL("../../../../lessons/valley-road.txt", import.meta.url), "utf8"));
const python = systemPython();

async function tried(stage, fills) {
  const [map, query] = [
    stage.id === "road" ? withRoad : valley,
    { start, goal, algorithm: stage.algorithm, heuristic: stage.heuristic },
  ];
  const source = programWith(stage, fills);
  const watched = await runOnMap(python, source, map, query);
  return { ...stageVerdict(stage, source, watched, fills), run: watched.run, engine: map.search(query) };
}

test.for(STAGES)(
  "stage $id searches as the engine does, and each other option is wrong for its own reason",
  async (stage) => {
    const model = Object.fromEntries(stage.gaps.map(({ id, answer }) => [id, answer]));
    const { isRight, run, engine } = await tried(stage, model);
    expect([isRight, run.expanded, run.ending.path]).toEqual([true, engine.expanded, [...engine.path]]);
    for (const gap of stage.gaps) {
      expect(stage.source.split("\n").filter((line) => line.trim() === lineWith(gap, gap.answer))).toHaveLength(1);
      for (const [option, reason] of Object.entries(gap.options).filter(([option]) => option !== gap.answer)) {
        const verdict = await tried(stage, { ...model, [gap.id]: option });
        expect([option, verdict.isRight, verdict.message]).toEqual([option, false, expect.stringContaining(reason)]);
      }
    }
  },
);

test("what she types is judged by what it does", async () => {
  expect((await tried(stageAt("astar"), { forecast: "(h(cell, goal) + g[cell], -g[cell])" })).isRight).toBe(true);
  expect((await tried(stageAt("road"), { scale: "0.5" })).isRight).toBe(true);
  expect((await tried(stageAt("astar"), { forecast: "g[cell]" })).message).toMatch(
    /Порядок не тот.*Прогноз g \+ h: у А — 15, у Б — 13/,
  );
  // Choosing the cell reads the map too, all over the queue.
  const byPrice = await tried(stageAt("dijkstra"), { cheapest: "price(grid, cell)", improve: "new < g[near]" });
  expect(byPrice.message).toContain("Цена пути от старта: у А — 2, у Б — 1.");
  expect((await tried(stageAt("astar"), { forecast: "g +" })).message).toMatch(/^Строка \d+:.*строка: «.*g \+.*»/);
});

test.for(STAGES)("stage $id runs as a plain file", ({ source, algorithm }) => {
  const printed = execFileSync("python3", ["-X", "utf8", "-"], { input: source, encoding: "utf8" });
  expect(printed).toContain(`Цена: ${valley.search({ start, goal, algorithm }).cost}`);
});

const WITH_A_HEAP = `from heapq import heappop, heappush
def find_path(grid, start, goal):
    COPY
    best, queue = {start: 0}, [(0, start, 0, [start])]
    while True:
        _, (row, col), g, path = heappop(queue)
        if (row, col) == goal:
            return path
        if g > best[row, col]:
            continue
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] and g + grid[r][c] < best.get((r, c), 1e9):
                best[r, c] = g + grid[r][c]
                heappush(queue, (best[r, c] + abs(r - goal[0]) + abs(c - goal[1]), (r, c), best[r, c], path + [(r, c)]))
`;

test("the race counts expansions in any style, and scores only a cheapest path that it saw found", async () => {
  const track = raceTrack();
  const race = (source) =>
    runOnMap(python, source, MapHandle.open(track.map), { start: track.start, goal: track.goal });
  const lessons = (priority) => stageAt("road").source.replace("g[cell] + k * h(cell, goal)", priority);
  expect([track.dijkstra, track.manhattan, track.deeper]).toEqual([1827, 680, 302]);
  const plain = await race(stageAt("road").source);
  expect(tellRace(plain, track)).toMatch(/^Победа! 680\sраскрытий против 1827 у Дейкстры: работы на 63% меньше/);
  expect(tellNextIdea(680, track)).toContain("Можно за 302");
  expect(scoreOf(await race(lessons("g[cell] + h(cell, goal), h(cell, goal)")))).toBe(302);
  expect(scoreOf(await race(WITH_A_HEAP.replace("COPY", "")))).toBe(680);
  const [hasty, copying] = [
    await race(lessons("g[cell] + 3 * h(cell, goal)")),
    await race(WITH_A_HEAP.replace("COPY", "grid = [list(row) for row in grid]")),
  ];
  expect([scoreOf(hasty), scoreOf(copying)]).toEqual([undefined, undefined]);
  expect([tellRace(hasty, track), tellRace(copying, track)]).toEqual([
    expect.stringContaining("можно за 75"),
    expect.stringContaining("копии"),
  ]);
});

test("a friend's score is read whole or not at all", () => {
  const read = (query) => daredScore(new URLSearchParams(query));
  expect(["score=302&v=1", "score=302&v=1.", "score=30", "score=x&v=1", "score=-1&v=1", ""].map(read)).toEqual([
    302,
    302,
    "damaged",
    "damaged",
    "damaged",
    undefined,
  ]);
});
