import type { Step } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { number } from "../../../common/russian";
import type { Playback } from "../../../elements/trace/playback";
import type { WorkEditor } from "../state/editor";
import type { AuditResult } from "../state/results";
import type { LayerView } from "./layers";
import { button } from "./part";
import { tellAudit, tellDetour } from "./verdict";

const SHOWN_ENTRIES = 15;

/** One search at the timeline's position. */
export interface Shown {
  playback: Playback;
  step: Step;
  sentence: unknown;
  layer: LayerView;
}

interface Telling {
  audited: AuditResult | undefined;
  /** The nearest reachable cell, to offer. */
  nearest: number | undefined;
  /** Said in place of the step's sentence. */
  remark: string | undefined;
  heap: unknown;
  /** The sentence changes too often for a screen reader to follow. */
  isQuiet: boolean;
  goTo: (step: number, node: number) => void;
}

/** What there is to say of one search: its step, why its path is dear or missing, and its audit. */
export function story(editor: WorkEditor, shown: Shown, index: number, telling: Telling): TemplateResult {
  const { playback, step, sentence, layer } = shown;
  const { audited, nearest, remark, heap, isQuiet, goTo } = telling;
  const detour = audited?.detour;
  const moveGoal = (): unknown => editor.attempt(() => editor.edit({ goal: nearest }));
  const why =
    detour &&
    html`<p class="lab-why">${tellDetour(playback, detour)}
      ${button("Показать этот шаг", () => goTo(detour.step, detour.node), "link")}</p>`;
  const offer = html`<p class="lab-why">Из достижимых клеток ближе всех к цели — клетка ${nearest}.
    ${button("Перенести цель туда", moveGoal, "link")}</p>`;
  const name = html`<b>Поиск ${index + 1}</b><span class="legend">${layer.hasOwnScale ? layer.legend : nothing}</span>`;
  // At the end, why the path is dear matters more than the score, which the caption has too.
  const said = remark || (why && !step.event ? "" : sentence);
  return html`<div class="lab-story">
    ${editor.work.searches.length > 1 ? name : nothing}
    <p class=${said ? "lab-sentence" : ""} aria-live=${isQuiet ? "off" : "polite"}>${said}</p>
    ${heap}${nearest === undefined ? nothing : offer}${why}
    <p class="muted">${audited && tellAudit(playback, audited.summary)}</p>
  </div>`;
}

/** The beginning of the heap's array at the step that the playback is on. */
export function heapView(playback: Playback): TemplateResult {
  const items = playback.run.queue(SHOWN_ENTRIES, false).map(({ node, f, stale }, slot) => ({
    id: slot,
    text: number(f, 2),
    note: playback.name(node),
    look: stale ? "stale" : "",
  }));
  if (items.length === 0) return html`<p class="muted">Куча пуста.</p>`;
  return html`<p class="muted">Начало массива кучи: f и ${playback.map ? "клетка" : "вершина"}.</p>
    <hp-heap .items=${items} views="array"></hp-heap>`;
}
