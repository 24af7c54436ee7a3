import type { Query } from "astar-wasm";
import { navigate } from "../app/router";

/** A figure's state, as the lab takes it over. */
export interface LabScene {
  kind: "map" | "graph";
  text: string;
  /** One to three searches. The first one's start, goal, diagonals and landmarks hold for all. */
  queries: Query[];
  /** The expansions made so far; absent for a finished search. */
  expanded?: number;
}

export function openInLab(_scene: LabScene): void {
  navigate("#/lab");
}
