import { expect, test } from "vitest";
import "../../../tests/unit/support/engine";
import { ALGORITHMS, factsOf } from "../algorithms";

test("the facts of each algorithm follow from its priority", () => {
  const facts = ALGORITHMS.map((algorithm) => factsOf(algorithm));
  expect(facts.map(({ queue, letter, usesH, isWeighted }) => [queue, letter, usesH, isWeighted])).toEqual([
    ["queue", undefined, false, false],
    ["stack", undefined, false, false],
    ["heap", "g", false, false],
    ["heap", "h", true, false],
    ["heap", "f", true, true],
  ]);
});
