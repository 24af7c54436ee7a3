import type { EstimateRange, Limit } from "astar-wasm";
import { number } from "../../base/russian";

/** A node's name. */
export type Namer = (node: number) => string;

/** Which h is admissible at the node, and the path that sets the end. `letter` is «3·h» for a range of w·h. */
export function tellAdmissibleRange(
  { node, remainder, path, isGoal }: EstimateRange,
  name: Namer,
  letter = "h",
): string {
  const h = `${letter}(${name(node)})`;
  if (remainder === undefined) return `Допустимо любое ${h}: из ${name(node)} до цели не дойти, завышать нечего.`;
  if (isGoal) return `Допустимо только ${h} = 0: это сама цель.`;
  return `Допустимо 0 ≤ ${h} ≤ ${number(remainder)}: столько стоит кратчайший путь до цели, ${tellPath(path, name)}.`;
}

/** Which h is consistent at the node, and the edges that set the ends. */
export function tellConsistentRange(range: EstimateRange, name: Namer, letter = "h"): string {
  const { node, low, high, isGoal, isEmpty } = range;
  const h = `${letter}(${name(node)})`;
  const [least, most] = [number(low?.value ?? 0), high ? number(high.value) : isGoal ? "0" : undefined];
  const ends = most === undefined ? `${h} ≥ ${least}` : least === most ? `${h} = ${most}` : `${least} ≤ ${h} ≤ ${most}`;
  const noHigh = isGoal ? "В цели h должно быть нулём." : "Исходящих рёбер нет, поэтому верхней границы нет.";
  return [
    isEmpty ? `Согласованного значения ${h} нет.` : `Согласовано ${least === most ? "только " : ""}${ends}.`,
    low ? tellLowLimit(node, low, name, letter) : "Входящие рёбра не дают нижней границы выше нуля.",
    high ? tellHighLimit(node, high, name, letter) : noHigh,
  ].join(" ");
}

/** What is wrong elsewhere, so that no value at this node can mend the heuristic; empty if nothing is. */
export function tellRestOfRange(
  { node, otherOverestimate, isRestConsistent }: EstimateRange,
  name: Namer,
  letter = "h",
): string {
  if (otherOverestimate !== undefined) {
    return `Но ${letter}(${name(otherOverestimate)}) завышено, так что вся эвристика не станет допустимой ни при каком ${letter}(${name(node)}).`;
  }
  return isRestConsistent
    ? ""
    : `Но согласованность нарушена и в другом месте, так что одним ${letter}(${name(node)}) её не вернуть.`;
}

export function tellLowLimit(node: number, { neighbour, cost, h, value }: Limit, name: Namer, letter = "h"): string {
  const [here, there] = [name(node), name(neighbour)];
  return `Ребро ${there} → ${here} требует ${letter}(${here}) ≥ ${letter}(${there}) − ${number(cost)} = ${number(h)} − ${number(cost)} = ${number(value)}.`;
}

export function tellHighLimit(node: number, { neighbour, cost, h, value }: Limit, name: Namer, letter = "h"): string {
  const [here, there] = [name(node), name(neighbour)];
  const sum = `${number(cost)} ${h < 0 ? "−" : "+"} ${number(Math.abs(h))}`;
  return `Ребро ${here} → ${there} требует ${letter}(${here}) ≤ ${number(cost)} + ${letter}(${there}) = ${sum} = ${number(value)}.`;
}

/** «s → a → b». The middle of a long path is left out. */
export function tellPath(path: readonly number[], name: Namer): string {
  const names = path.length > 10 ? [...path.slice(0, 4).map(name), "…", ...path.slice(-4).map(name)] : path.map(name);
  return names.join(" → ");
}
