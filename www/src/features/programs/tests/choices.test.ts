import { expect, test } from "vitest";
import { fixture, newBrowser } from "../../../../tests/unit/support/store";

async function choicesIn(version: number) {
  const data = JSON.parse(fixture(`own-search-v${version}.json`));
  await newBrowser({ "own-search": JSON.stringify({ v: version, data }) });
  return { data, ...(await import("../own/choices")) };
}

test("corrections outlast a small edit, a confirmation does not, and another program has none", async () => {
  const { data, correctionsFor, sampleInput } = await choicesIn(2);
  expect([sampleInput(), correctionsFor(data.source)]).toEqual([data.input, data.corrections]);
  expect(correctionsFor("one\ntwo\n3\nfour")).toEqual({ ...data.corrections, isConfirmed: false });
  expect(correctionsFor("one\nanother\nprogram")).toEqual({});
});

test("version 1 opens with no corrections, and can be written over", async () => {
  const { correctionsFor, keepCorrections } = await choicesIn(1);
  expect(correctionsFor("any")).toEqual({});
  keepCorrections("any", { call: 2 });
  expect(correctionsFor("any")).toEqual({ call: 2 });
});

test("a restore brings her sample and corrections, or says that others are here", async () => {
  const data = JSON.parse(fixture("own-search-v2.json"));
  const values = { "own-search": JSON.stringify({ v: 2, data }) };
  const file = JSON.stringify({ format: "honest-path-backup", version: 2, values });
  const page = await newBrowser();
  const { correctionsFor, keepCorrections, keepSampleInput, sampleInput } = await import("../own/choices");

  keepCorrections("checked with no corrections", { isConfirmed: false });
  expect((await page.restore(file)).differing.size).toBe(0);
  expect([sampleInput(), correctionsFor(data.source)]).toEqual([data.input, data.corrections]);

  keepSampleInput("1 2");
  expect([...(await page.restore(file)).differing]).toEqual(["пример ввода и поправки к своему поиску"]);
  expect(sampleInput()).toBe("1 2");
});
