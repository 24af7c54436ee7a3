import type { Algorithm, TieBreak } from "astar-wasm";

/** The page's one list of algorithms, in the order in which lesson 0 brings them in. `factsOf` tells the rest. */
export const ALGORITHM_NAMES: Record<Algorithm, string> = {
  bfs: "Поиск в ширину",
  dfs: "Поиск в глубину",
  dijkstra: "Алгоритм Дейкстры",
  greedy: "Жадный поиск",
  astar: "A*",
};

export const ALGORITHMS = Object.keys(ALGORITHM_NAMES) as readonly Algorithm[];
export const TIES: readonly TieBreak[] = ["index", "deeper", "name"];
