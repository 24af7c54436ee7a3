import { html, nothing, type TemplateResult } from "lit";
import { lineKey } from "../../../pictures/grid/legend";
import { TONES } from "../../../pictures/grid/scene";
import { BEST_PATH_KEY } from "../../../pictures/trace/scenes";
import { QUEUE_WORDS } from "../../../pictures/trace/terms";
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

/** The key to what the pictures show now. */
export function legend({ graph, pastedPath }: WorkEditor, shown: readonly (Shown | undefined)[]): TemplateResult {
  const waiting = new Set(shown.map((item) => item && QUEUE_WORDS[item.playback.algorithm].inside));
  // Shades are each search's own, and so are told beside its story.
  const shared = shown.find((item) => shown.length === 1 || !item?.layer.hasOwnScale);
  const key = shared?.layer.legend(waiting.size > 1 ? "ждёт раскрытия" : undefined);
  const omissions = graph && tellOmissions(graph);
  const showsShortest = shown.some((item) => item?.layer.showsShortest(item.step));
  const shortest = graph ? "Кратчайший путь отмечен пунктиром." : BEST_PATH_KEY;
  return html`<div class="legend">${typeof key === "string" ? html`<span>${key}</span>` : key}${pastedPath && lineKey(TONES.good, "твой путь", !graph)}${omissions || (showsShortest ? shortest : nothing)}</div>`;
}
