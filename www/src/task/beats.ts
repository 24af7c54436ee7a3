import type { Told, Variant } from "./variant";

/** What the clicker shows of a task: a question, or one step of its solution. */
export interface Beat {
  question: number;
  step?: { told: Told; index: number };
}

/** Of every question, or of `only` one. */
export function beatsOf(variant: Variant, only?: number): Beat[] {
  return (only === undefined ? [...variant.keys.keys()] : [only]).flatMap((question) => [
    { question },
    ...variant.solution(question).map((told, index) => ({ question, step: { told, index } })),
  ]);
}
