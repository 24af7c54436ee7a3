import { type Algorithm, MapHandle, type Query } from "astar-wasm";
import { openWorld } from "../../engine/world";
import type { LabScene } from "../../works/handoff";

/** A world and a search in it, as a lesson's markup gives them. */
export interface Setup {
  kind: LabScene["kind"];
  text: string;
  query: Query;
}

/** An element's own attribute, or else its parent figure's, or else a `data-` one on anything around it. */
export function inherited(element: Element, name: string): string | undefined {
  const figure = element.parentElement?.closest(".figure");
  const around = element.closest(`[data-${name}]`)?.getAttribute(`data-${name}`);
  return element.getAttribute(name) ?? figure?.getAttribute(name) ?? around ?? undefined;
}

/**
 * Reads `seed`, `map` (letters, with `/` between rows) or `graph`; `start` and `goal`, which default to the first and
 * the last node; and `algorithm`, `weight`, `heuristic`, `reopen`, `diagonal`, `tie-break` and `landmarks`.
 */
export function setupOf(element: Element): Setup {
  const read = (name: string): string | undefined => inherited(element, name);
  // The nearest description of a world wins, whichever attribute gives it.
  const own = ["graph", "map", "seed"].find((name) => element.hasAttribute(name));
  const source = own ?? ["graph", "map", "seed"].find((name) => read(name) !== undefined);
  const kind = source === "graph" ? "graph" : "map";
  const text =
    source === "graph"
      ? (read("graph") ?? "")
      : source === "map"
        ? (read("map") ?? "").replace(/\s*\/\s*/g, "\n")
        : generated(Number(read("seed")));
  const world = openWorld(kind, text);
  const graph = world instanceof MapHandle ? undefined : world.data();
  const last = (world instanceof MapHandle ? world.rows * world.cols : (graph?.vertices.length ?? 0)) - 1;
  world.free();
  const node = (name: string | undefined): number | undefined =>
    name === undefined ? undefined : (graph?.vertices.findIndex((vertex) => vertex.name === name) ?? Number(name));
  const query: Query = {
    start: node(read("start")) ?? graph?.start ?? 0,
    goal: node(read("goal")) ?? graph?.goal ?? last,
    algorithm: read("algorithm") as Algorithm | undefined,
    weight: Number(read("weight") ?? 1),
    heuristic: read("heuristic"),
    reopen: read("reopen") !== undefined,
    diagonal: read("diagonal") !== undefined,
    tieBreak: read("tie-break") === "deeper" ? "deeper" : "index",
    landmarks: read("landmarks")?.split(" ").map(Number),
  };
  return { kind, text, query };
}

function generated(seed: number): string {
  const map = MapHandle.generate(seed, 20, 20);
  const text = map.text();
  map.free();
  return text;
}
