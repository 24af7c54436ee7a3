import { type EstimateRange, estimateRange } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { audited } from "../../../engine/world";
import { tellAdmissibleRange, tellConsistentRange, tellRestOfRange } from "../../../pictures/trace/estimate-range";
import type { OpenWork } from "../../../works/open";

/** The values of a vertex's h that are admissible and those that are consistent, with the others' h as they are. */
export function rangeView({ work, world, graph }: OpenWork, vertex: number): TemplateResult {
  const audit = audited(world, { start: work.start, goal: work.goal });
  const range: EstimateRange = estimateRange(audit, vertex);
  audit.free();
  const name = (node: number): string => graph?.vertices[node]?.name ?? "";
  return html`<section class="lab-range" aria-label="Каким может быть h">
    <p><b>Каким может быть h(${name(vertex)})</b>, если остальные h не менять</p>
    <p>${tellAdmissibleRange(range, name)}</p>
    <p>${tellConsistentRange(range, name)}</p>
    <p>${tellRestOfRange(range, name)}</p>
  </section>`;
}
