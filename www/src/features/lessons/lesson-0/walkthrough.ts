import type { Step } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { counted, EXPANSIONS } from "../../../base/russian";
import { ALGORITHM_NAMES } from "../../../engine/algorithms";
import { TimedFigure } from "../../../pictures/figure/beats";
import { indexBelow } from "../../../pictures/figure/kept";
import type { GridScene, Letter } from "../../../pictures/grid/scene";
import { Timeline } from "../../../pictures/timeline";
import { Playback } from "../../../pictures/trace/playback";
import { cellValues, graphScene, gridScene, searchKeys } from "../../../pictures/trace/scenes";
import { tellExpansion, ticketsOf } from "./expansion-story";

const PLAY_SECONDS = 8;
/** Expansions a second, where there are numbers to read. */
const READING_RATE = 1.2;

/** One search, an expansion at a time, with a sentence for each. It opens at its start. */
@customElement("hp-walkthrough")
export class Walkthrough extends TimedFigure {
  /** Which of g, h and f to write in the cells, such as `gh`. */
  @property() letters = "";
  /** Writes each cell's number in the queue, and draws an arrow to its parent. */
  @property({ type: Boolean }) tickets = false;
  /** The flag can be dragged. */
  @property({ type: Boolean }) movable = false;
  /** The counts of expansions at which a clicker stops, between the start and the end. */
  @property() stops = "";

  protected readonly timeline = this.keepPlace(new Timeline(this, 1, 0));
  private readonly goal = this.keep<number | undefined>(
    "goal",
    undefined,
    indexBelow(() => this.cellCount),
  );

  private get cellCount(): number {
    const { world } = this;
    return "rows" in world ? world.rows * world.cols : 0;
  }

  private get playback(): Playback {
    const { query } = this.setup;
    const goal = this.goal.value ?? query.goal;
    const playback = this.memo("playback", [goal], () => new Playback(this.world, { ...query, goal }));
    const { expanded } = playback.outcome;
    this.timeline.rate = this.letters || this.tickets ? READING_RATE : Math.max(READING_RATE, expanded / PLAY_SECONDS);
    return playback;
  }

  protected get moments(): number[] {
    const { expanded } = this.playback.outcome;
    const stops = this.stops.split(" ").map(Number);
    return [0, ...stops.filter((stop) => stop > 0 && stop < expanded), expanded];
  }

  protected override render(): TemplateResult {
    const { playback, timeline } = this;
    const tickets = this.tickets ? this.memo("tickets", [playback], () => ticketsOf(playback)) : undefined;
    const story = tellExpansion(playback, timeline.position, tickets);
    const step = playback.seek(timeline.isAtEnd ? undefined : playback.stepAfter(timeline.position));
    const label = ALGORITHM_NAMES[playback.algorithm];
    const picture = playback.graph
      ? html`<hp-graph .scene=${graphScene(playback, step)} label=${label}></hp-graph>`
      : html`<hp-grid .scene=${this.scene(step, tickets)} label=${label} @marker-move=${this.moveFlag}></hp-grid>`;
    return html`
      ${picture}
      <hp-player .timeline=${timeline} label="Раскрытия"></hp-player>
      <p class="story" aria-live=${timeline.isPlaying ? "off" : "polite"}>${story}</p>
      <div class="legend">
        <b class="count">${counted(step.expanded, EXPANSIONS)}</b>
        ${playback.map ? searchKeys(playback.facts.words.inside) : nothing}
        ${this.movable && !this.isOnWall ? this.resetButton() : nothing}
      </div>
    `;
  }

  private scene(step: Step, tickets?: Map<number, number>): GridScene {
    const { playback, letters, movable } = this;
    const { run, facts } = playback;
    const base = gridScene(playback, step);
    const ticket = (cell: number): string | undefined =>
      run.facts(cell).mark === "unseen" ? undefined : String(tickets?.get(cell));
    return {
      ...base,
      markers: base.markers?.map((marker) => ({ ...marker, movable: movable && marker.kind === "flag" })),
      values: letters ? cellValues(playback, [...letters] as Letter[]) : undefined,
      text: tickets && ticket,
      parent: tickets && ((cell) => run.facts(cell).parent),
      // A tooltip would speak of g, which the wave comes before.
      describe: facts.queue === "queue" ? undefined : base.describe,
    };
  }

  private moveFlag({ detail: { cell } }: HTMLElementEventMap["marker-move"]): void {
    if (this.playback.map?.cost(cell) === 0) return;
    this.goal.value = cell === this.setup.query.goal ? undefined : cell;
    this.timeline.seek(Number.POSITIVE_INFINITY);
  }
}
