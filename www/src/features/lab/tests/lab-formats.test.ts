import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { workOf } from "../../../../tests/support/work";
import { ALGORITHMS } from "../../../engine/choices";
import { InputError } from "../../../engine/problems";
import { findCode, readCode, writeCode } from "../../../works/link";
import { LAYERS, readWorkFile, writeWorkFile } from "../../../works/work";

const fixture = (name: string) => readFileSync(new URL(`../../../../tests/fixtures/${name}`, import.meta.url), "utf8");

test("a version 2 link and file open", async () => {
  const searches = [{ algorithm: "dfs", tieBreak: "name" }, { tree: true }] as const;
  const work = workOf({ kind: "graph", text: "s -> b 1\ns -> a 2\n", goal: 2, searches, showsTable: true });
  expect(await readCode(findCode(fixture("lab-link-v2.txt")))).toEqual({ work });
  expect(readWorkFile(fixture("lab-file-v2.json"))).toEqual(work);
});

test("a version 3 link and file open", async () => {
  const searches = [
    { heuristic: "straight", speed: 30 },
    { heuristic: "none", bidirectional: true },
  ] as const;
  const work = workOf({
    kind: "roads",
    text: "city 7",
    start: 3,
    goal: 9,
    searches,
    measure: "metres",
    jams: [1],
    closed: [2],
  });
  expect(await readCode(findCode(fixture("lab-link-v3.txt")))).toEqual({ work, name: "Мой город" });
  expect(readWorkFile(fixture("lab-file-v3.json"))).toEqual(work);
});

test("only the current version is written, and a link has the work's name", async () => {
  const work = workOf({ text: ".." });
  const code = await writeCode(work, "Двор <1>");
  expect([code.slice(0, 4), JSON.parse(writeWorkFile(work)).version]).toEqual(["v=3&", 3]);
  expect(await readCode(findCode(code))).toEqual({ work, name: "Двор <1>" });
});

test("an unknown algorithm is refused, not replaced", () => {
  expect(() => readWorkFile(fixture("lab-file-v2.json").replace("dfs", "ida"))).toThrow(InputError);
});

/** A seeded source of whole numbers below a limit. */
function dice(seed: number) {
  return (limit: number) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * limit);
  };
}

test("links and files round-trip, and a mutated one is refused or unharmed", async () => {
  const roll = dice(4);
  const letters = [...'.f#\n"\\<я½😀&=%+ {}[]:,0Az-_'];
  const text = (length: number) => Array.from({ length }, () => letters[roll(letters.length)]).join("");
  const mutate = (sound: string) => {
    const at = roll(sound.length);
    return sound.slice(0, at) + text(roll(3)) + (roll(4) === 0 ? "" : sound.slice(at + roll(3)));
  };
  const refusal = (thrown: unknown) => expect(thrown).toBeInstanceOf(InputError);
  for (let round = 0; round < 200; round++) {
    const work = workOf({
      kind: roll(2) ? "map" : "graph",
      text: text(roll(300)),
      start: roll(2 ** 22),
      goal: roll(9),
      landmarks: Array.from({ length: roll(4) }, () => roll(400)),
      searches: Array.from({ length: 1 + roll(3) }, () => ({
        algorithm: ALGORITHMS[roll(5)],
        heuristic: text(9),
        weight: roll(10_001) / 100,
        reopen: !roll(2),
      })),
      layer: LAYERS[roll(LAYERS.length)],
      step: roll(1000),
    });
    const code = await writeCode(work);
    expect(await readCode(findCode(` https://example.org/a.html#/lab?${code}.`))).toEqual({ work });
    expect(readWorkFile(writeWorkFile(work))).toEqual(work);
    for (const damaged of [mutate(code), mutate(code), `v=1&s=${text(20)}`]) {
      await readCode(new URLSearchParams(damaged)).then((read) => expect(read).toEqual({ work }), refusal);
    }
    await (async () => readWorkFile(mutate(writeWorkFile(work))))().catch(refusal);
  }
});
