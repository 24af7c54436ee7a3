import { lastVariant, levelOf, logIdOf, randomBelow } from "astar-wasm";
import { touchedTasks } from "../../task/progress";

export const LAST_VARIANT = lastVariant();
export const LEVELS = ["лёгкий", "средний", "трудный"] as const;
export const VARIANT_RULE = "Номер варианта — целое число от 1 до 999 999.";

/** One task, the same for everyone. */
export interface Assignment {
  kind: string;
  variant: number;
}

/** Also reads «№ 17» and «12 345». */
export function readVariant(text: string): number | undefined {
  const digits = text.replace(/^\s*№|\s/g, "");
  return /^\d+$/.test(digits) && Number(digits) >= 1 && Number(digits) <= LAST_VARIANT ? Number(digits) : undefined;
}

export function addressOf({ kind, variant }: { kind: string; variant: number | string }): string {
  return `#/practice/${kind}?variant=${variant}`;
}

export function progressId({ kind, variant }: Assignment): string {
  return logIdOf({ source: "practice", kind, variant });
}

/** A variant of this level that the student has not met. Short numbers are easier to say aloud, so they come first. */
export function freshVariant(kind: string, level: number, shown?: number): number {
  const met = new Set(touchedTasks());
  for (let limit = 999; ; limit = Math.min(limit + 99, LAST_VARIANT)) {
    const variant = 1 + randomBelow(limit);
    if (levelOf(variant) === level && variant !== shown && !met.has(progressId({ kind, variant }))) return variant;
  }
}

/** Different variants of one level, drawn at random. */
export function variantsAt(level: number, count: number): number[] {
  const drawn = new Set<number>();
  while (drawn.size < count) {
    const variant = 1 + randomBelow(Math.max(999, 6 * count));
    if (levelOf(variant) === level) drawn.add(variant);
  }
  return [...drawn];
}
