import type { Step } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { segmented } from "../pictures/controls";
import { TimedFigure } from "../pictures/figure/beats";
import type { Run } from "../pictures/figure/figure";
import { indexBelow } from "../pictures/figure/kept";
import { dearTerrain } from "../pictures/grid/terrain";
import { Timeline } from "../pictures/timeline";
import { DEAR_CELL_KEY, gridScene, SEARCH_KEYS, searchView } from "../pictures/trace/scenes";
import { tellScore } from "../pictures/trace/story";
import type { LabScene } from "../works/handoff";

const PLAY_SECONDS = 8;
/** The most columns of cells, over all maps, that a phone can show side by side. */
const PHONE_COLUMNS = 14;

/** The searches of its `<hp-run>` children, side by side on one timeline of expansions. It opens at the end, unless it is `from-start`. */
@customElement("hp-compare")
export class Compare extends TimedFigure {
  /** Plays once as soon as it is shown. */
  @property({ type: Boolean }) autoplay = false;
  /** For a reader who has met neither the heap nor g, h and f: no tooltips and no key. */
  @property({ type: Boolean }) plain = false;
  /** Offers to open its searches, which must share a world and its ends, in the lab. */
  @property({ type: Boolean }) lab = false;
  /** The run, from 0, that a phone shows where it has room for only one, until the reader picks another. */
  @property({ type: Number }) shown = 0;

  protected readonly timeline = new Timeline(this, 1, this.hasAttribute("from-start") ? 0 : undefined);
  private readonly picked = this.keepView<number | undefined>(
    "tab",
    undefined,
    indexBelow(() => this.runs.length),
  );

  constructor() {
    super();
    // One without an id is a task's passing counterexample, whose place is not worth keeping.
    if (this.id) this.keepPlace(this.timeline);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.autoplay) return;
    // One that is built ahead waits at its start.
    if (this.closest(".upcoming")) this.timeline.seek(0);
    else this.replay();
  }

  replay(): void {
    this.fitTimeline();
    this.timeline.seek(0);
    this.timeline.glideTo(this.timeline.last);
  }

  protected override fitTimeline(): void {
    super.fitTimeline();
    this.timeline.rate = Math.max(1, this.timeline.last / PLAY_SECONDS);
  }

  /** The start, and the moment at which each search ends. */
  protected get moments(): number[] {
    return [...new Set([0, ...this.runs.map((run) => run.outcome.expanded)])].sort((a, b) => a - b);
  }

  protected override render(): TemplateResult {
    const { runs } = this;
    const layout = phoneLayout(runs);
    const columns = `--panels: ${runs.length}`;
    const pairs = runs.length === 4 ? "pairs" : "";
    return html`
      ${layout === "tabbed" ? html`<div class="tabs ${pairs}" style=${columns}>${this.tabs()}</div>` : nothing}
      <div class="panels ${layout} ${pairs}" style=${columns}>${runs.map((run) => this.panel(run))}</div>
      <hp-player .timeline=${this.timeline} label="Раскрытия"></hp-player>
      <div class="legend">
        ${runs[0]?.map && !this.plain ? [SEARCH_KEYS, runs.some(crossesDearCells) ? DEAR_CELL_KEY : nothing] : nothing}
        ${this.lab ? this.labLink(() => this.scene()) : nothing}
      </div>
    `;
  }

  private stepOf(run: Run): Step {
    return run.seek(run.stepAfter(this.timeline.position));
  }

  private get tab(): number {
    return this.picked.value ?? this.shown;
  }

  private tabs(): TemplateResult {
    const tabs = this.runs.map(
      (run, index) => [index, html`<span>${run.label}</span>${tellScore(run, this.stepOf(run))}`] as const,
    );
    return segmented("Какой поиск показать", tabs, this.tab, (index) => (this.picked.value = index));
  }

  private panel(run: Run): TemplateResult {
    const step = this.stepOf(run);
    const picture = this.plain
      ? html`<hp-grid .scene=${{ ...gridScene(run, step), describe: undefined }} label=${run.label}></hp-grid>`
      : searchView(run, step, run.label);
    return html`<div class="panel ${run === this.runs[this.tab] ? "shown" : ""}">
      <b class="panel-name">${run.label}</b>${picture}
      <div>${tellScore(run, step)}</div>
    </div>`;
  }

  private scene(): LabScene {
    const { runs } = this;
    const { kind, text } = runs[0]?.setup ?? this.setup;
    const expanded = this.timeline.isAtEnd ? undefined : this.timeline.position;
    return { kind, text, queries: runs.map((run) => run.query), expanded };
  }
}

function crossesDearCells({ map, outcome }: Run): boolean {
  return map !== undefined && outcome.path.subarray(1).some((cell) => dearTerrain(map, cell));
}

/** How a phone shows the runs: side by side, one under another while that is no taller than wide, or one at a time. */
function phoneLayout(runs: readonly Run[]): "beside" | "stacked" | "tabbed" {
  const total = (measure: (run: Run) => number): number => runs.reduce((sum, run) => sum + measure(run), 0);
  if (runs.length === 1 || total(({ map }) => map?.cols ?? Number.POSITIVE_INFINITY) <= PHONE_COLUMNS) return "beside";
  return total(({ map }) => (map ? map.rows / map.cols : 1)) <= 1 ? "stacked" : "tabbed";
}
