// What she has told the page about her search, kept beside its text.

import type { Corrections } from "astar-wasm";
import * as v from "valibot";
import { Stored } from "../../../base/store";

/** An edit that keeps this share of the lines leaves it the same program. */
const SAME_LINES = 0.7;

const MOVES = v.variant("kind", [
  v.object({ kind: v.picklist(["four", "forward", "knight"]) }),
  v.object({ kind: v.literal("eight"), factor: v.number(), extra: v.number(), sides: v.picklist([0, 1, 2]) }),
]);

const SCHEMA = v.object({
  /** The sample of what it reads. */
  input: v.optional(v.string(), ""),
  /** The text that the corrections were made for. */
  source: v.optional(v.string(), ""),
  corrections: v.optional(
    v.object({
      call: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100))),
      terrain: v.optional(v.array(v.object({ text: v.string(), price: v.optional(v.number()) }))),
      moves: v.optional(MOVES),
      hasEstimate: v.optional(v.boolean()),
      isConfirmed: v.optional(v.boolean()),
    }),
    {},
  ),
});

// With no `merge`, a restore that brings other choices than those here says that it left them out.
const choices = new Stored({
  name: "own-search",
  version: 2,
  title: "пример ввода и поправки к своему поиску",
  schema: SCHEMA,
  empty: { input: "", source: "", corrections: {} },
  // Version 1 told how to call a function, which her demo now shows.
  upgrade: () => ({}),
});

export function sampleInput(): string {
  return choices.read().input;
}

export function keepSampleInput(input: string): void {
  keep({ ...choices.read(), input });
}

/** They outlast the mending of a bug, and end with the program. A confirmation holds only for the text that it was given for. */
export function correctionsFor(source: string): Corrections {
  const kept = choices.read();
  const terrain = kept.corrections.terrain?.map(({ text, price }) => ({ text, price }));
  const corrections = { ...kept.corrections, terrain };
  if (kept.source === source) return corrections;
  const [before = [], now = []] = [kept.source, source].map((text) => text.split("\n").filter((line) => line.trim()));
  const common = before.filter((line) => now.includes(line)).length;
  return common >= SAME_LINES * Math.max(before.length, now.length) ? { ...corrections, isConfirmed: false } : {};
}

export function keepCorrections(source: string, corrections: Corrections): void {
  keep(v.parse(SCHEMA, { input: sampleInput(), source, corrections }));
}

/** Where she has told nothing, nothing is kept that would stand in the way of a restore. */
function keep(kept: v.InferOutput<typeof SCHEMA>): void {
  const { isConfirmed, ...answers } = kept.corrections;
  if (isConfirmed || Object.values(answers).some((answer) => answer !== undefined)) choices.write(kept);
  else if (kept.input) choices.write({ input: kept.input, source: "", corrections: {} });
  else choices.remove();
}
