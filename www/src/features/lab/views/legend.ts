import { html, nothing, type TemplateResult } from "lit";
import { lineKey, terrainKey } from "../../../pictures/grid/legend";
import { TONES } from "../../../pictures/grid/scene";
import { TERRAINS } from "../../../pictures/grid/terrain";
import { BEST_PATH_KEY } from "../../../pictures/trace/scenes";
import { LAYERS } from "../../../works/work";
import type { WorkEditor } from "../state/editor";
import { tellOmissions } from "./graph-sheet";
import { LAYER_NAMES } from "./layers";
import { choice } from "./part";
import type { Shown } from "./story";

export function layerChoice(editor: WorkEditor): TemplateResult {
  const layers = LAYERS.filter((known) => editor.map || known !== "labels");
  const options = layers.map((layer) => [layer, LAYER_NAMES[layer]] as const);
  return choice("Слой", options, editor.work.layer, (layer) => editor.look({ layer }));
}

/** The key to what the pictures show now. The palette, while it is out, is the key to the terrains. */
export function legend(
  { graph, pastedPath }: WorkEditor,
  shown: readonly (Shown | undefined)[],
  hasTerrains: boolean,
): TemplateResult {
  const waiting = new Set(shown.map((item) => item?.playback.facts.words.inside));
  // Shades are each search's own, and so are told beside its story.
  const shared = shown.find((item) => shown.length === 1 || !item?.layer.hasOwnScale);
  const key = shared?.layer.legend(waiting.size > 1 ? "ждёт раскрытия" : undefined);
  const omissions = graph && tellOmissions(graph);
  const showsShortest = shown.some((item) => item?.layer.showsShortest(item.step));
  const shortest = graph ? "Кратчайший путь отмечен пунктиром." : BEST_PATH_KEY;
  const terrains = !graph && hasTerrains ? html`<div class="legend">${TERRAINS.map(terrainKey)}</div>` : nothing;
  return html`${terrains}<div class="legend">${typeof key === "string" ? html`<span>${key}</span>` : key}${pastedPath && lineKey(TONES.good, "твой путь", !graph)}${omissions || (showsShortest ? shortest : nothing)}</div>`;
}
