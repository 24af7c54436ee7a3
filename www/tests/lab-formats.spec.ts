import { readFileSync } from "node:fs";
import { InputError } from "../src/engine/problems";
import { findCode, readCode, writeCode } from "../src/works/link";
import { LAYERS, readWorkFile, writeWorkFile } from "../src/works/work";
import { expect, open, test } from "./support";
import { currentWork, paste, pickFiles, press, workOf } from "./support/lab";

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

const FIXTURE_WORK = workOf({
  text: ".f..\n.#r.\ns...",
  diagonal: true,
  landmarks: [3],
  searches: [{ heuristic: "½·octile" }, { weight: 1.5, tieBreak: "deeper", reopen: true }],
  layer: "f",
  byExpansions: true,
  step: 2,
});

test("a version 1 link, code and file open", async ({ page }) => {
  const address = fixture("lab-link-v1.txt").trim();
  await open(page, address);
  expect(await currentWork(page)).toEqual(FIXTURE_WORK);
  await press(page, "Граф");
  await paste(page, address.slice("#/lab?".length).replace(/.{40}/g, "$&\n"));
  expect(await currentWork(page)).toEqual(FIXTURE_WORK);
  await press(page, "Граф");
  await pickFiles(page, { "lab.json": `\ufeff${fixture("lab-file-v1.json")}` });
  expect(await currentWork(page)).toEqual(FIXTURE_WORK);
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
        heuristic: text(9),
        weight: roll(10_001) / 100,
        reopen: !roll(2),
      })),
      layer: LAYERS[roll(LAYERS.length)],
      step: roll(1000),
    });
    const code = await writeCode(work);
    expect(await readCode(findCode(` https://example.org/a.html#/lab?${code}.`))).toEqual(work);
    expect(readWorkFile(writeWorkFile(work))).toEqual(work);
    for (const damaged of [mutate(code), mutate(code), `v=1&s=${text(20)}`]) {
      await readCode(new URLSearchParams(damaged)).then((read) => expect(read).toEqual(work), refusal);
    }
    await (async () => readWorkFile(mutate(writeWorkFile(work))))().catch(refusal);
  }
});
