import { MapHandle } from "astar-wasm";
import { ALGORITHM_NAMES } from "../../../engine/algorithms";
import type { OpenWork } from "../../../works/open";
import { choicesOf, inEffect } from "../../../works/searches";
import { PLAIN_SEARCH } from "../../../works/work";
import { searchPart } from "./python-search";
import { graphPart, mapEstimate, mapPart } from "./python-world";

const LIBRARY = {
  collections: ["deque"],
  heapq: ["heappop", "heappush"],
  math: ["floor", "isqrt", "pow", "sqrt"],
  re: ["findall"],
};

/** A program that does one of the work's searches with the engine's arithmetic, and so prints the same numbers. */
export function writePython({ work, world, graph }: OpenWork, index: number): string {
  const search = inEffect(work.kind, work.searches[index] ?? PLAIN_SEARCH);
  const { usesH, weight } = choicesOf(work.kind, search);
  const estimate = usesH && !graph ? mapEstimate(search.heuristic, work.landmarks) : "";
  const place = graph
    ? graphPart(graph, usesH)
    : mapPart({ ...work, text: world instanceof MapHandle ? world.text() : "" });
  const code = `${estimate}\n\n${searchPart(search, work.kind)}`;
  const title = ALGORITHM_NAMES[search.algorithm] + (search.tree ? " по дереву" : "");
  return `"""${title} из лаборатории «Честный путь». Нужен Python 3.8 или новее."""
${importsOf(graph ? code : place + code)}
# Цены хранятся целыми, в миллионных долях: в дробях 0.1 + 0.7 не равно 0.8.
UNIT = 1_000_000
${weight ? `WEIGHT = ${Math.round(search.weight * 100)}  # коэффициент w, в сотых\n` : ""}
${place}${code}`;
}

function importsOf(code: string): string {
  const lines = Object.entries(LIBRARY).map(([module, names]) => {
    const called = names.filter((name) => new RegExp(`\\b${name}\\(`).test(code));
    return called.length > 0 ? `from ${module} import ${called.join(", ")}\n` : "";
  });
  return lines.join("");
}
