import type { EventKind, Step } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { number } from "../../common/russian";
import type { HeapItem } from "../../elements/heap";
import { listing } from "../../elements/listing";
import { Timeline } from "../../elements/timeline";
import { gridScene, SEARCH_KEYS } from "../../elements/trace/scenes";
import { tellStep } from "../../elements/trace/story";
import { Sandbox } from "./sandbox";

const CODE = `g, parent = {start: 0}, {}
closed = set()
heap = [(h(start), start)]
while heap:
  f, v = heappop(heap)
  if v in closed: continue
  closed.add(v)
  if v == goal: return path(v)
  for u in neighbours(v):
    if u in closed: continue
    new = g[v] + cost(u)
    if new < g.get(u, inf):
      g[u], parent[u] = new, v
      heappush(heap, (new + h(u), u))
return None  # пути нет`;

const LINES: Record<EventKind, number[]> = {
  expanded: [4, 6],
  stale: [4, 5],
  discarded: [9],
  pushed: [12, 13],
  improved: [12, 13],
  reopened: [12, 13],
};

/** One search, event by event: the map, the heap, the listing and a sentence move together. */
@customElement("hp-stepper")
export class Stepper extends Sandbox {
  /** The clicker goes through this many first steps one by one, and then only to the moments that matter. */
  @property({ type: Number }) opening = 1;

  private readonly timeline = new Timeline(this, 1.2);

  override connectedCallback(): void {
    super.connectedCallback();
    const { run, lastStep } = this.playback;
    this.timeline.last = lastStep;
    this.timeline.seek(run.stepsOf("improved")[0] ?? this.playback.stepAfter(2));
  }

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

  override showBeat(beat: number, animate: boolean): void {
    this.timeline.glideTo(this.moments[beat] ?? 0, animate);
  }

  protected override edited(): void {
    this.timeline.seek(Number.POSITIVE_INFINITY);
  }

  protected override render(): TemplateResult {
    const { playback, timeline, map } = this;
    timeline.last = playback.lastStep;
    const step = playback.seek(timeline.position);
    const base = gridScene(playback, step, true);
    const isNeighbour = step.event && step.event.node !== step.current;
    const scene = {
      ...base,
      rings: [
        ...(base.rings ?? []),
        ...(step.event && isNeighbour ? [{ cell: step.event.node, tone: "best" as const }] : []),
      ],
      text: (cell: number) => (map.cost(cell) > 0 ? String(cell) : undefined),
      parent: (cell: number) => playback.run.facts(cell).parent,
    };
    return html`
      <div class="map">${this.board(scene, "Карта поиска")}</div>
      ${this.tools()}
      <p class="story" aria-live=${timeline.isPlaying ? "off" : "polite"}>${tellStep(playback, step)}${this.caveat(step)}</p>
      <hp-player .timeline=${timeline}></hp-player>
      <hp-heap .items=${this.entries(step)} levels="3" views="tree"></hp-heap>
      ${listing(CODE, this.activeLines(step))}
      <div class="legend">${SEARCH_KEYS}${this.labLink(() => this.scene(step.event && step.expanded))}</div>
    `;
  }

  private entries({ event }: Step): HeapItem[] {
    return this.playback.run.queue(this.playback.lastStep, false).map(({ node, f, stale }) => ({
      id: `${node} ${f}`,
      text: number(f),
      note: `кл. ${node}`,
      look: stale ? "stale" : node === event?.node ? "open focus" : "open",
    }));
  }

  private activeLines({ event, current }: Step): number[] {
    const { outcome, query } = this.playback;
    if (!event) return outcome.status === "found" ? [7] : outcome.status === "blocked" ? [] : [14];
    if (current === undefined) return [0, 1, 2];
    return event.kind === "expanded" && event.node === query.goal ? [4, 7] : LINES[event.kind];
  }

  /** A painted road makes Manhattan dishonest, and the figure must not pass the result off as the shortest. */
  private caveat({ event }: Step): unknown {
    const { query, outcome } = this.playback;
    const shortest = event ? outcome.cost : this.map.search({ ...query, weight: 0 }).cost;
    if (shortest === undefined || shortest === outcome.cost) return nothing;
    return html` <b class="bad">Есть путь за ${number(shortest)}: из-за дороги манхэттен завышает.</b>`;
  }
}
