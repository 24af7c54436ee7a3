import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { lineKey } from "../../../elements/grid/legend";
import { TONES } from "../../../elements/grid/scene";
import { BEST_PATH_KEY } from "../../../elements/trace/scenes";
import { LAYERS, type Layer } from "../../../works/work";
import type { WorkEditor } from "../state/editor";
import { tellOmissions } from "./graph-sheet";
import { LAYER_NAMES } from "./layers";
import type { Shown } from "./story";

export function layerChoice(editor: WorkEditor): TemplateResult {
  const layers = LAYERS.filter((known) => editor.map || known !== "labels");
  const choose = (event: Event): void => editor.look({ layer: (event.target as HTMLSelectElement).value as Layer });
  return html`<label>Слой <select @change=${choose}>
    ${layers.map((known) => html`<option value=${known} .selected=${live(known === editor.work.layer)}>${LAYER_NAMES[known]}</option>`)}
  </select></label>`;
}

/** The key to what the pictures show now. */
export function legend({ graph, pastedPath }: WorkEditor, shown: readonly (Shown | undefined)[]): TemplateResult {
  const layer = shown[0]?.layer;
  // Shades are each search's own, and so are told beside its story.
  const key = shown.length === 1 || !layer?.hasOwnScale ? layer?.legend : nothing;
  const omissions = graph && tellOmissions(graph);
  const showsShortest = shown.some((item) => item?.layer.showsShortest(item.step));
  const shortest = graph ? "Кратчайший путь отмечен пунктиром." : BEST_PATH_KEY;
  return html`<div class="legend">${key}${pastedPath && lineKey(TONES.good, "твой путь", !graph)}${omissions || (showsShortest ? shortest : nothing)}</div>`;
}
