import { readFileSync } from "node:fs";
import { expect, open, test } from "../../../../tests/support";
import { currentWork, paste, pickFiles, press, workOf } from "../../../../tests/support/lab";

const fixture = (name: string) => readFileSync(new URL(`../../../../tests/fixtures/${name}`, import.meta.url), "utf8");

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
