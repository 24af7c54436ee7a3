// Her best race, and a friend's score in a link.

import * as v from "valibot";
import { absoluteAddress, hasWebAddress } from "../../../base/router";
import { counted, EXPANSIONS } from "../../../base/russian";
import { Stored } from "../../../base/store";

const Score = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1_000_000));
const RecordSchema = v.object({ expanded: Score, source: v.string() });
export type RaceRecord = v.InferOutput<typeof RecordSchema>;

/** The order is total, so that joining two copies does not depend on which is here. */
function better(one: RaceRecord | undefined, other: RaceRecord | undefined): RaceRecord | undefined {
  if (!one || !other) return one ?? other;
  return one.expanded < other.expanded || (one.expanded === other.expanded && one.source <= other.source) ? one : other;
}

const stored = new Stored<RaceRecord | undefined>({
  name: "race",
  version: 1,
  schema: RecordSchema,
  empty: undefined,
  title: "рекорд в гонке",
  merge: better,
});

export function raceRecord(): RaceRecord | undefined {
  return stored.read();
}

export function keepRace(result: RaceRecord): void {
  stored.update((record) => (record && record.expanded <= result.expanded ? record : result));
}

/** The version comes last, so that a score that is cut short is noticed. */
export function dareMessage(expanded: number): string {
  const words = `Результат моего A* в гонке с Дейкстрой: ${counted(expanded, EXPANSIONS)}. Сможешь меньше?`;
  // A file's path is of no use to a friend, and may hold her name.
  return `${words} ${hasWebAddress() ? absoluteAddress(`#/code/race?score=${expanded}&v=1`) : "«Честный путь» → «Задачи» → «Гонка с Дейкстрой»."}`;
}

export function daredScore(query: URLSearchParams): number | "damaged" | undefined {
  if (!query.has("score")) return undefined;
  const score = v.safeParse(Score, Number(query.get("score")));
  return score.success && Number.parseInt(query.get("v") ?? "", 10) === 1 ? score.output : "damaged";
}
