// What a work's settings mean on roads.

import { type RoadHeuristic, type RoadQuery, RoadsHandle } from "astar-wasm";
import { number } from "../../../base/russian";
import { METHODS } from "../../../engine/roads";
import { newWork, PLAIN_SEARCH, type SearchSettings, type Work } from "../../../works/work";
import { cityText } from "./networks";

const HEURISTICS: readonly RoadHeuristic[] = ["landmarks", "straight", "none"];

export function roadSearch(changes: Partial<SearchSettings> = {}): SearchSettings {
  return { ...PLAIN_SEARCH, heuristic: "straight", ...changes };
}

/** With the trip that the network suggests. */
export function roadsWork(text: string, roads: RoadsHandle): Work {
  const { start, goal } = roads.summary();
  return { ...newWork("roads", text, start, goal), searches: [roadSearch()] };
}

export function cityWork(seed: number): Work {
  const city = RoadsHandle.city(seed);
  const work = roadsWork(cityText(seed), city);
  city.free();
  return work;
}

export function roadQuery({ start, goal, measure, jams, closed }: Work, search: SearchSettings): RoadQuery {
  const heuristic = HEURISTICS.find((known) => known === search.heuristic) ?? "landmarks";
  const speed = heuristic === "straight" && measure !== "metres" ? search.speed : undefined;
  const weight = heuristic === "none" ? 1 : search.weight;
  return { start, goal, measure, jams, closed, heuristic, speed, weight, bidirectional: search.bidirectional };
}

/** The `id` of one of `METHODS`. */
export function methodOf({ bidirectional, heuristic }: Pick<RoadQuery, "bidirectional" | "heuristic">): string {
  return bidirectional ? "both" : (heuristic ?? "landmarks");
}

export function withMethod(search: SearchSettings, id: string): SearchSettings {
  const { heuristic = "landmarks", bidirectional } = METHODS.find((method) => method.id === id)?.query ?? {};
  return { ...search, heuristic, bidirectional: bidirectional || undefined };
}

/** «По прямой, 30 км/ч». */
export function queryName(query: RoadQuery): string {
  const { speed, weight = 1 } = query;
  const parts = [
    METHODS.find(({ id }) => id === methodOf(query))?.name,
    speed !== undefined && `${number(speed)}\u00a0км/ч`,
    weight !== 1 && `w = ${number(weight)}`,
  ];
  return parts.filter(Boolean).join(", ");
}
