import { MapHandle } from "astar-wasm";
import { type Kind, newWork, type Work } from "../../../works/work";

const FIRST_GRAPH =
  "s -> a 1\ns -> b 3\na -> b 1\nb -> t 3\nh(a) = 4\nstart s\ngoal t\ns @ 0 70; a @ 100 0\nb @ 200 70; t @ 330 70\n";

/** What the lab shows to someone who has no work of this kind. */
export function firstWork(kind: Kind): Work {
  if (kind === "graph") return newWork(kind, FIRST_GRAPH, 0, 3);
  const map = MapHandle.generate(41, 20, 20);
  const text = map.text();
  map.free();
  return newWork(kind, text, 0, 399);
}
