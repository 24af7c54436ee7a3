import type { Step } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { number } from "../../../base/russian";
import type { Playback } from "../../../pictures/trace/playback";
import { entryName, queueHeading } from "../../../pictures/trace/table";
import type { WorkEditor } from "../state/editor";
import type { AuditResult } from "../state/results";
import type { LayerView } from "./layers";
import { orderLine } from "./order";
import { button } from "./part";
import { searchName } from "./settings";
import { tellAudit, tellDetour } from "./verdict";
import "./table";
import "./tree";

const SHOWN_ENTRIES = 15;
const LONGEST_ORDER = 60;

/** One search at the timeline's position. */
export interface Shown {
  playback: Playback;
  /** The number of `step`. */
  at: number;
  step: Step;
  sentence: unknown;
  /** The node that the sentence is about. */
  named: number | undefined;
  layer: LayerView;
}

interface Telling {
  audited: AuditResult | undefined;
  /** The nearest reachable cell, to offer. */
  nearest: number | undefined;
  /** Said in place of the step's sentence. */
  remark: string | undefined;
  queue: unknown;
  /** The whole order of expansion, if it is to be shown. */
  order: Uint32Array | undefined;
  /** The sentence changes too often for a screen reader to follow. */
  isQuiet: boolean;
  goTo: (step: number, node: number) => void;
}

/** What there is to say of one search: its step, why its path is dear or missing and its audit. */
export function story(editor: WorkEditor, shown: Shown, index: number, telling: Telling): TemplateResult {
  const { playback, step, sentence, layer } = shown;
  const { audited, nearest, remark, queue, order, isQuiet, goTo } = telling;
  const { work } = editor;
  const detour = audited?.detour;
  const moveGoal = (): unknown => editor.attempt(() => editor.edit({ goal: nearest }));
  const why =
    detour &&
    html`<p class="lab-why">${tellDetour(playback, detour)}
      ${button("Показать этот шаг", () => goTo(detour.step, detour.node), "link")}</p>`;
  const offer = html`<p class="lab-why">Из достижимых клеток ближе всех к цели — клетка ${nearest}.
    ${button("Перенести цель туда", moveGoal, "link")}</p>`;
  const scale = html`<span class="legend" data-title="Поиск ${index + 1}:">${layer.hasOwnScale ? layer.legend() : nothing}</span>`;
  // At the end, why the path is dear matters more than the score, which the caption has too.
  const said = remark || (why && !step.event ? "" : sentence);
  return html`<div class="lab-story">
    ${work.searches.length > 1 ? scale : nothing}
    <p class=${said ? "lab-sentence" : ""} aria-live=${isQuiet ? "off" : "polite"}>${said}</p>
    ${queue}${order && orderLine(playback, order.subarray(0, step.expanded), LONGEST_ORDER)}
    ${nearest === undefined ? nothing : offer}${why}
    <p class="muted">${audited && tellAudit(playback, audited)}</p>
  </div>`;
}

/** What needs the canvas's width: the tree of a tree search, and the trace table. */
export function exhibits({ work, name: workName }: WorkEditor, shown: Shown, index: number): unknown {
  const { playback, at } = shown;
  const name = searchName(work, index);
  if (!playback.query.tree && !work.showsTable) return nothing;
  return html`<div>
    ${work.searches.length > 1 ? html`<b>${name}</b>` : nothing}
    ${playback.query.tree ? html`<hp-lab-tree .playback=${playback} .step=${at} .name=${name}></hp-lab-tree>` : nothing}
    ${work.showsTable && html`<hp-lab-table .playback=${playback} .done=${rowsDone(shown)} .name=${name} .workName=${workName}></hp-lab-table>`}
  </div>`;
}

/** A row has the queue as its expansion leaves it, so it waits for the last neighbour. */
function rowsDone({ playback, at, step }: Shown): number {
  const isComplete = step.event?.kind === "stale" || step.expanded === 0 || at >= playback.stepAfter(step.expanded);
  const isLast = step.expanded === playback.outcome.expanded && at >= playback.lastStep - 1;
  return isComplete || isLast ? step.expanded : step.expanded - 1;
}

/** The beginning of the queue at the step that the playback is on: a heap as its array, the others in order. */
export function queueView(playback: Playback, { queued }: Step): TemplateResult {
  const letter = playback.facts.letter;
  const entries = playback.run.queue(SHOWN_ENTRIES, !letter);
  if (!letter) {
    const names = entries.map((entry) => entryName(playback, entry) + (entry.stale ? " (устарела)" : ""));
    const rest = queued > entries.length ? ` и ещё ${number(queued - entries.length)}` : "";
    return html`<p><span class="muted">${queueHeading(playback)}:</span> ${names.join("; ") || "пусто"}${rest}</p>`;
  }
  if (entries.length === 0) return html`<p class="muted">Куча пуста.</p>`;
  const items = entries.map(({ node, f, stale }, slot) => ({
    id: slot,
    text: number(f, 2),
    note: playback.name(node),
    look: stale ? "stale" : "",
  }));
  return html`<p class="muted">Первые записи кучи: в каждой ${letter} и ${playback.map ? "клетка" : "вершина"}.</p>
    <hp-heap .items=${items} views="array"></hp-heap>`;
}
