import { readdirSync, readFileSync } from "node:fs";
import { GraphHandle } from "astar-wasm";
import { expect, test } from "vitest";
import { textOf } from "../../../../tests/unit/support/text";
import { beatAmong } from "../../../pictures/figure/beats";
import { Playback } from "../../../pictures/trace/playback";
import { shotsOf } from "../lesson-1/heap-shots";
import { traceLines } from "../lesson-2/trace-lines";

const read = (file: string): string => readFileSync(new URL(`../../../../lessons/${file}`, import.meta.url), "utf8");

test("a worked example reads from top to bottom", () => {
  const graph = GraphHandle.open("s -> a 1; s -> b 3; a -> b 1; b -> t 3; h(a) = 4");
  expect(traceLines(new Playback(graph, { start: 0, goal: 3, reopen: true })).map(textOf)).toEqual([
    "Достаём s, f = 0. Кладём a (f = 1 + 4 = 5) и b (f = 3 + 0 = 3).",
    "Достаём b, f = 3. Кладём t (f = 6 + 0 = 6).",
    "Достаём a, f = 5. До b нашёлся путь за 2 вместо 3: снова в кучу.",
    "Достаём b, f = 2. До t нашёлся путь за 5 вместо 6.",
    "Достаём t, f = 5. Это цель.",
  ]);
});

test("a pop is told swap by swap, by lines of the lesson's program", () => {
  const before = [1, 2, 5, 3, 4, 9].map((value, id) => ({ id, value }));
  const shots = shotsOf({ before });
  expect(shots.map(({ items }) => items.map(({ value }) => value).join(""))).toEqual([
    "125349",
    "92534",
    "29534",
    "23594",
    "23594",
  ]);
  expect(textOf(shots.at(-1)?.story)).toBe("Под 9 ничего нет: спуск окончен. Всего 2 обмена.");
  const lit = [...shots, ...shotsOf({ before, value: 0 }), ...shotsOf({ before, value: 7 })].flatMap(
    ({ lines }) => lines,
  );
  for (const line of lit) expect(read("programs/three_searches.py")).toContain(line);
});

test("a position between two beats is half-way", () => {
  expect([0, 3, 4, 12, 20, 25].map((position) => beatAmong([0, 4, 20], position))).toEqual([0, 0.5, 1, 1.5, 2, 2]);
});

test("no two figures of the course share an id, under which their edits are kept", () => {
  const files = readdirSync(new URL("../../../../lessons", import.meta.url)).filter((file) =>
    file.startsWith("lesson-"),
  );
  const ids = files.flatMap((file) => read(file).match(/ id="[^"]+"/g) ?? []);
  expect(ids.length).toBeGreaterThan(50);
  expect(ids.filter((id, index) => ids.indexOf(id) < index)).toEqual([]);
});
