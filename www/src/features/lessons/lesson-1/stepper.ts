import type { EventKind, QueueEntry, Step } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { counted, ENTRIES, number } from "../../../base/russian";
import { beatAmong } from "../../../pictures/figure/beats";
import type { Ring } from "../../../pictures/grid/scene";
import { Timeline } from "../../../pictures/timeline";
import { cellValues, gridScene } from "../../../pictures/trace/scenes";
import { tellStep } from "../../../pictures/trace/story";
import { Excerpt } from "./excerpt";
import { Sandbox } from "./sandbox";

const LOOP = new Excerpt("put(heap, h(start)", "put(heap, new");
const PUSH_LINES = ["g[u], parent[u]", "put(heap, new"];
const LINES: Record<EventKind, string[]> = {
  expanded: ["v = take", "closed.add"],
  stale: ["v = take", "if v in closed", "continue"],
  discarded: ["if u not in closed"],
  pushed: PUSH_LINES,
  improved: PUSH_LINES,
  reopened: PUSH_LINES,
  requeued: PUSH_LINES,
};
/** As many entries as fit in one row on a phone. */
const ENTRIES_SHOWN = 6;

/** One search, event by event: the map, the heap, the listing and a sentence move together. */
@customElement("hp-stepper")
export class Stepper extends Sandbox {
  /** The clicker goes through this many first steps one by one, and then only to the moments that matter. */
  @property({ type: Number }) opening = 1;
  /** Leaves out the brushes and the lab, for a map that is made to show one thing. */
  @property({ type: Boolean }) plain = false;

  private readonly timeline = this.keepPlace(new Timeline(this, 1.2, 0));

  private get moments(): number[] {
    const { run, query, lastStep } = this.playback;
    const firsts = [
      run.stepsOf("improved"),
      run.stepsOf("stale"),
      run.stepsOf("pushed", query.goal),
      run.stepsOf("expanded", query.goal),
    ];
    const steps = [...Array(this.opening).keys(), ...firsts.map((steps) => steps[0] ?? 0), lastStep];
    return [...new Set(steps)].filter((step) => step <= lastStep).sort((a, b) => a - b);
  }

  override get beats(): number {
    return this.moments.length;
  }

  override get beat(): number {
    return beatAmong(this.moments, this.timeline.destination(this.playback.lastStep));
  }

  override showBeat(beat: number, animate: boolean): void {
    this.timeline.last = this.playback.lastStep;
    this.timeline.glideTo(this.moments[beat] ?? 0, animate);
  }

  protected override edited(): void {
    this.timeline.seek(Number.POSITIVE_INFINITY);
  }

  protected override render(): TemplateResult {
    const { playback, timeline } = this;
    timeline.last = playback.lastStep;
    const step = playback.seek(timeline.position);
    const scene = { ...gridScene(playback, step, true), rings: this.rings(step), values: cellValues(playback) };
    const inLab = { kind: "map" as const, queries: [playback.query], expanded: step.event && step.expanded };
    return html`
      ${this.plain ? nothing : this.tools()}
      <div class="map">${this.board(scene, "Карта поиска")}</div>
      ${this.queue(step)}
      <hp-player .timeline=${timeline}></hp-player>
      <p class="story" aria-live=${timeline.isPlaying ? "off" : "polite"}>${tellStep(playback, step)}</p>
      ${LOOP.view(this.activeLines(step))}
      <div class="links">${this.resetButton()}${this.plain ? nothing : this.labLink(() => ({ ...inLab, text: this.map.text() }))}</div>
    `;
  }

  /** The cell being expanded, and the one of which the sentence speaks. A tag would cover a neighbour's numbers. */
  private rings({ event, current }: Step): Ring[] {
    if (!event) return [];
    const expanding =
      current === undefined || current === event.node || event.kind === "stale" ? [] : [{ cell: current }];
    return [...expanding, { cell: event.node, tone: event.kind === "expanded" ? "focus" : "best" }];
  }

  /** The entries in the order in which they will come out. A long row is cut short, but never the new entry. */
  private queue({ event }: Step): TemplateResult {
    const entries = this.playback.run.queue(this.playback.lastStep, true);
    const isNew = (entry: QueueEntry): boolean => entry.node === event?.node && !entry.stale;
    const hasLateNew = entries.findIndex(isNew) >= ENTRIES_SHOWN;
    const shown = entries.filter((entry, place) => place < ENTRIES_SHOWN - Number(hasLateNew) || isNew(entry));
    const chip = (entry: QueueEntry): TemplateResult =>
      html`<span class="node ${entry.stale ? "stale" : "open"} ${isNew(entry) ? "focus" : ""}">
        <b>${number(entry.f)}</b><small>№${entry.node}</small></span>`;
    const hidden = entries.length - shown.length;
    return html`<div class="queued" role="group" aria-label="Куча">
      <p>В куче ${counted(entries.length, ENTRIES)}${hidden > 0 ? `, показано ${shown.length}` : nothing}</p>
      <div class="entries">${shown.map(chip)}</div>
    </div>`;
  }

  private activeLines({ event, current }: Step): string[] {
    const { outcome, query } = this.playback;
    if (!event) return outcome.status === "unreachable" ? ["while heap"] : [];
    if (current === undefined) return ["put(heap, h(start)"];
    return event.kind === "expanded" && event.node === query.goal ? ["if v == goal", "break"] : LINES[event.kind];
  }
}
