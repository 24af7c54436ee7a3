// What a work's settings mean for a search of a map or a graph.

import type { Query, TieBreak } from "astar-wasm";
import { factsOf } from "../engine/algorithms";
import { TIES } from "../engine/choices";
import type { Kind, SearchSettings, Work } from "./work";

/** Which choices mean something in a search of this kind of work. */
export function choicesOf(kind: Kind, { algorithm, tree }: SearchSettings): Choices {
  const isGraph = kind === "graph";
  const { usesH, isWeighted, queue } = factsOf(algorithm);
  return {
    usesH,
    weight: isWeighted,
    reopen: usesH && !(isGraph && tree),
    tree: isGraph,
    ties: TIES.filter((ties) => (ties !== "name" || isGraph) && (ties !== "deeper" || queue === "heap")),
  };
}

export interface Choices extends Record<"usesH" | "weight" | "reopen" | "tree", boolean> {
  ties: TieBreak[];
}

/** The settings with the defaults in place of the choices that mean nothing. */
export function inEffect(kind: Kind, search: SearchSettings): SearchSettings {
  const choices = choicesOf(kind, search);
  return {
    ...search,
    weight: choices.weight ? search.weight : 1,
    reopen: choices.reopen && search.reopen,
    tree: choices.tree && search.tree,
    tieBreak: choices.ties.includes(search.tieBreak) ? search.tieBreak : "index",
  };
}

export function queriesOf({ kind, start, goal, diagonal, landmarks, searches }: Work): Query[] {
  return searches.map((search) => ({ start, goal, diagonal, landmarks, ...inEffect(kind, search) }));
}
