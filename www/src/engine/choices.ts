import type { Algorithm, TieBreak } from "astar-wasm";

/** In the order in which lesson 0 brings them in. */
export const ALGORITHMS: readonly Algorithm[] = ["bfs", "dfs", "dijkstra", "greedy", "astar"];
export const TIES: readonly TieBreak[] = ["index", "deeper", "name"];
