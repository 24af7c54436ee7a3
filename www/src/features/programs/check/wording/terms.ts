// The words that sentences about a failed test share.

import type { FailedTest, NodeName, Understanding } from "astar-wasm";
import { number } from "../../../../base/russian";

/** Both nouns are feminine, so one sentence serves a map and a graph. */
const CELL = { subject: "клетка", object: "клетку", of: "клетки", to: "клетке" };
const VERTEX = { subject: "вершина", object: "вершину", of: "вершины", to: "вершине" };

export type NounCase = keyof typeof CELL;

export interface Terms {
  /** «(1, 2)» in her own order of coordinates, or «B». */
  name(node: NodeName): string;
  /** «клетку (1, 2)». */
  named(node: NodeName, nounCase?: NounCase): string;
  noun: typeof CELL;
}

export function termsOf({ input }: FailedTest, own?: Understanding): Terms {
  const noun = input.kind === "graph" ? VERTEX : CELL;
  const name = (node: NodeName): string => {
    if (typeof node === "string") return node;
    const pair = own?.cells.isXy ? [node[1], node[0]] : node;
    return `(${pair.map((index) => amount(index + (own?.cells.first ?? 0))).join(",\u00a0")})`;
  };
  return { noun, name, named: (node, nounCase = "subject") => `${noun[nounCase]}\u00a0${name(node)}` };
}

/** Her floats have long tails. */
export function amount(value: number): string {
  return number(value, 3);
}

/** As Python prints a list of whole numbers. */
export function listText(items: readonly number[]): string {
  return `[${items.join(", ")}]`;
}
