import type { GraphData } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { BEST_PATH_KEY } from "../../../elements/trace/scenes";
import { LAYERS, type Layer } from "../../../works/work";
import type { Bench } from "../state/bench";
import { tellOmissions } from "./graph-sheet";
import { LAYER_NAMES } from "./layers";
import type { Shown } from "./story";

export function layerChoice(bench: Bench): TemplateResult {
  const layers = LAYERS.filter((known) => bench.map || known !== "labels");
  const choose = (event: Event): void => bench.look({ layer: (event.target as HTMLSelectElement).value as Layer });
  return html`<label>Слой <select @change=${choose}>
    ${layers.map((known) => html`<option value=${known} .selected=${live(known === bench.work.layer)}>${LAYER_NAMES[known]}</option>`)}
  </select></label>`;
}

/** The key to what the pictures show now. */
export function legend(graph: GraphData | undefined, shown: readonly (Shown | undefined)[]): TemplateResult {
  const layer = shown[0]?.layer;
  // Shades are each search's own, and so are told beside its story.
  const key = shown.length === 1 || !layer?.hasOwnScale ? layer?.legend : nothing;
  const omissions = graph && tellOmissions(graph);
  const showsShortest = shown.some((item) => item?.layer.showsShortest(item.step));
  const shortest = graph ? "Кратчайший путь отмечен пунктиром." : BEST_PATH_KEY;
  return html`<div class="legend">${key}${omissions || (showsShortest ? shortest : nothing)}</div>`;
}
