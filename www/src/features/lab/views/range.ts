import { type EstimateRange, estimateRange, type GraphData } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { number } from "../../../base/russian";
import { audited, type World } from "../../../engine/world";
import { tellAdmissibleRange, tellConsistentRange, tellRestOfRange } from "../../../pictures/trace/estimate-range";
import { queriesOf } from "../../../works/searches";
import type { Work } from "../../../works/work";

/** The values of a vertex's h that are admissible and those that are consistent, for each w that the searches use. */
export function rangeView(work: Work, world: World, graph: GraphData, vertex: number): TemplateResult {
  const name = (node: number): string => graph.vertices[node]?.name ?? "";
  const weights = new Set(queriesOf(work).map(({ weight }) => weight || 1));
  const part = (weight: number): TemplateResult => {
    const audit = audited(world, { start: work.start, goal: work.goal, weight });
    const range: EstimateRange = estimateRange(audit, vertex);
    audit.free();
    const letter = weight === 1 ? "h" : `${number(weight)}·h`;
    return html`<p><b>Каким может быть ${letter}(${name(vertex)})</b>, если остальные h не менять</p>
      <p>${tellAdmissibleRange(range, name, letter)} ${weight === 1 ? "" : tellOwnLimit(range, weight, name(vertex))}</p>
      <p>${tellConsistentRange(range, name, letter)}</p>
      <p>${tellRestOfRange(range, name, letter)}</p>`;
  };
  return html`<section class="lab-range" aria-label="Каким может быть h">${[...weights].map(part)}</section>`;
}

function tellOwnLimit({ remainder }: EstimateRange, weight: number, name: string): string {
  if (!remainder) return "";
  const [exact, rounded] = [number(remainder / weight), number(remainder / weight, 2)];
  const limit = `${number(remainder)} / ${number(weight)} ${exact === rounded ? "=" : "≈"} ${rounded}`;
  return `Поиск умножает h на коэффициент w, поэтому само h(${name}) — не больше ${limit}.`;
}
