// The lesson's city, and the trips that its figures take.

import { type RoadHeuristic, type RoadQuery, RoadsHandle, type RoadsSummary, type Route } from "astar-wasm";
import { CITY_SEED } from "../../../engine/roads";
import { indexBelow } from "../../../pictures/figure/kept";
import { atlasOf, type Box } from "../../../pictures/roads/atlas";
import type { Task } from "../../../task/kind";

/** Each is chosen to show one thing plainly, and lesson-3.spec.ts holds it to that. The ends are in metres from the middle. */
const TRIPS: Record<string, string> = {
  across: "-3281 1670, 3425 -1550",
  jam: "1892 1797, 2261 -3028",
  river: "2297 497, 2494 -732",
  meeting: "-624 1490, 3269 516",
  kilometres: "-2967 1112, 4179 -2491",
  oneWay: "-812 301, -1119 264",
  newBridge: "1153 1197, 2466 -1472",
};

let opened: RoadsHandle | undefined;

/** Three lessons draw it, so it is made once and kept. */
export function city(): RoadsHandle {
  opened ??= RoadsHandle.city(CITY_SEED);
  return opened;
}

export function summary(): RoadsSummary {
  return atlasOf(city()).summary;
}

export const JUNCTION = indexBelow(() => summary().junctions);

/** The junction nearest to an x and a y. */
export function junctionAt(place: string): number {
  const [x = 0, y = 0] = place.split(" ").map(Number);
  return city().nearest(x, y);
}

/** The tasks have a city of their own. */
export function cityOf({ handles, given: { seed } }: Task<{ seed: number }>): RoadsHandle {
  return handles.once(`city ${seed}`, () => RoadsHandle.city(seed));
}

export function endsOf(trip: string): { start: number; goal: number } {
  const [start = 0, goal = 0] = (TRIPS[trip] ?? "").split(", ").map(junctionAt);
  return { start, goal };
}

export function streetsNamed(name: string): number[] {
  const { streetStarts, ways, names } = atlasOf(city()).drawing;
  const has = (street: number): boolean =>
    ways.subarray(streetStarts[street], streetStarts[street + 1]).some((way) => names[way] === name);
  return Array.from({ length: summary().streets }, (_, street) => street).filter(has);
}

/** The search that an element's attributes describe, on the trip that it or an ancestor names. */
export function queryOf(element: Element): RoadQuery {
  const text = (name: string): string | undefined => element.getAttribute(name) ?? undefined;
  const [speed, bridge] = [text("speed"), text("measured-without")];
  return {
    ...endsOf(element.closest("[data-trip]")?.getAttribute("data-trip") ?? "across"),
    heuristic: (text("estimate") ?? "none") as RoadHeuristic,
    measure: element.hasAttribute("shortest") ? "metres" : "seconds",
    speed: speed === "typical" ? summary().typicalSpeed : Number(speed) || undefined,
    bidirectional: element.hasAttribute("both-ends"),
    assumesSymmetry: element.hasAttribute("assumes-symmetry"),
    measuredWithout: bridge === undefined ? undefined : streetsNamed(bridge),
  };
}

/** The best route by time, if it is quicker than this one. */
export function betterThan(route: Route | undefined, { start, goal, jams, closed }: RoadQuery): Route | undefined {
  const best = city().trip({ start, goal, jams, closed }).route;
  return best && route && best.seconds < route.seconds ? best : undefined;
}

/** A close view round a line, with so many metres to spare. */
export function frameOf(line: readonly number[], margin: number): Box {
  const [xs = [], ys = []] = [0, 1].map((axis) => line.filter((_, at) => at % 2 === axis));
  return [Math.min(...xs) - margin, Math.min(...ys) - margin, Math.max(...xs) + margin, Math.max(...ys) + margin];
}
