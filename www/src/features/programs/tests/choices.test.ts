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
