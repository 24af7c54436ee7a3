import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { MapHandle } from "astar-wasm";
import { expect, test } from "vitest";

const read = (file: string): string =>
  readFileSync(new URL(`../../../../lessons/programs/${file}`, import.meta.url), "utf8");
const run = (input: string): string =>
  execFileSync("python3", ["-X", "utf8", "-"], { input, encoding: "utf8" }).replaceAll("\r\n", "\n");
const withSeed = (source: string, seed: number): string => source.replace(/make_map\(\d+\)/, `make_map(${seed})`);

function tell(map: MapHandle, start: number, goal: number, weight: number): string {
  const { cost, expanded } = map.search({ start, goal, weight });
  return `${cost === undefined ? "пути нет" : `цена ${cost}`}, раскрытий ${expanded}\n`;
}

test.each(["three_searches", "unreachable"])("%s prints what the page shows, and imports only random", (name) => {
  expect(run(read(`${name}.py`))).toBe(read(`${name}.txt`));
  expect(read(`${name}.py`).match(/^(import|from) .*/gm)).toEqual(["import random"]);
});

test.each([41, 44, 1, 2, 3])("the three searches agree with the engine on seed %i", (seed) => {
  const map = MapHandle.generate(seed, 20, 20);
  const rows = Object.entries({ "h = 0": 0, манхэттен: 1, "3 × манхэттен": 3 });
  expect(run(withSeed(read("three_searches.py"), seed))).toBe(
    rows.map(([name, weight]) => `${name}: ${tell(map, 0, 399, weight)}`).join(""),
  );
});

test.each([44, 41, 1, 2, 3])("the labels and the queries agree with the engine on seed %i", (seed) => {
  const map = MapHandle.generate(seed, 20, 20);
  const report = ([start = 0, goal = 0]: number[]): string => {
    if (!map.cost(start) || !map.cost(goal)) return `${start} → ${goal}\n  гора: пути нет\n`;
    return `${start} → ${goal}\n  метки ${map.connected(start, goal) ? "равны" : "разные"}\n  A*: ${tell(map, start, goal, 1)}`;
  };
  const queries = [
    [0, 399],
    [0, 107],
    [399, 40],
  ];
  expect(run(withSeed(read("unreachable.py"), seed))).toBe(queries.map(report).join(""));
});
