import { expect, test } from "vitest";
import { BUGS } from "../../../../tests/corpus/bugs";
import { checked, sourceOf, taskOf, underPython3 } from "../../../../tests/unit/support/programs";
import { failuresOf } from "../check/result";

test.for(BUGS)("$of: $name", async ({ of, edits, fault, cause, line }) => {
  const source = sourceOf(of, edits);
  const result = await checked(taskOf(of), source);
  const [failure] = failuresOf(result.report);
  expect([result.verdict, failure?.fault.kind, failure?.cause?.kind], result.message).toEqual(["wrong", fault, cause]);
  if (!failure) return;
  if (line) expect(source.split("\n")[(result.line ?? 0) - 1]).toContain(line);
  if ("grid" in failure.input) expect(failure.input.grid.flat().length).toBeLessThanOrEqual(30);
  expect(underPython3(source, failure)).toBe("fails");
});
