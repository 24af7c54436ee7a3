import { type AuditHandle, type GraphData, GraphHandle, MapHandle, type Query, type RunHandle } from "astar-wasm";
import { oncePer } from "../base/once";

/** Somewhere to search. */
export type World = MapHandle | GraphHandle;

const ALL_AT_ONCE = 2 ** 32 - 1;

export function openWorld(kind: "map" | "graph", text: string): World {
  return kind === "map" ? MapHandle.open(text) : GraphHandle.open(text);
}

/** A graph never changes, and a large one is slow to hand over, so all who only read it share one copy. */
export const sharedData = oncePer((graph: GraphHandle): Readonly<GraphData> => graph.data());

/** A whole search, recorded at once. On a large map, call `advance` in slices instead. */
export function recorded(world: World, query: Query): RunHandle {
  const run = world.record(query);
  run.advance(ALL_AT_ONCE);
  return run;
}

/** A whole audit, made at once. */
export function audited(world: World, query: Query): AuditHandle {
  const audit = world.audit(query);
  while (!audit.advance(ALL_AT_ONCE));
  return audit;
}
