import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Playback } from "../../../pictures/trace/playback";
import { queriesOf } from "../../../works/searches";
import type { WorkEditor } from "../state/editor";
import { Results } from "../state/results";
import type { WorkTimeline } from "../state/timeline";
import { needsAudit } from "./layers";

/** On a larger map the audits wait for a stroke or a drag to rest. */
const MOST_CELLS_AUDITED_LIVE = 40 * 40;
/** On a larger map the searches wait for it to end. */
const MOST_CELLS_SEARCHED_LIVE = 512 * 512;

type Host = ReactiveControllerHost & HTMLElement & { editor: WorkEditor };

/** Keeps the open work's searches up to date with the work, and finds their steps on its timeline. */
export class Comparison implements ReactiveController {
  results: Results | undefined;
  private resultsOf: unknown[] = [];

  constructor(
    private readonly host: Host,
    readonly timeline: WorkTimeline,
  ) {
    host.addController(this);
  }

  get byExpansions(): boolean {
    const { byExpansions, searches } = this.host.editor.work;
    return byExpansions || searches.length > 1;
  }

  hostDisconnected(): void {
    this.results?.close();
    this.results = undefined;
  }

  hostUpdate(): void {
    this.updateResults();
    const length = ({ outcome, lastStep }: Playback): number => (this.byExpansions ? outcome.expanded : lastStep);
    this.timeline.setLength(Math.max(0, ...(this.results?.playbacks ?? []).map(length)));
  }

  /** The search's step at the timeline's position. */
  stepOf(playback: Playback): number {
    const { position } = this.timeline;
    return this.byExpansions ? playback.stepAfter(position) : position;
  }

  /** The step whose sentence to say. Of all the events of one expansion, that is the pop. */
  toldStepOf(playback: Playback): number {
    const { position } = this.timeline;
    const isMidSearch = this.byExpansions && position > 0 && position < playback.outcome.expanded;
    return isMidSearch ? playback.stepAfter(position - 1) + 1 : this.stepOf(playback);
  }

  goTo(playback: Playback, step: number): void {
    this.timeline.seek(this.byExpansions ? playback.seek(step).expanded : step);
  }

  /** Changes what the timeline counts, and stays at the same moment. */
  countBy(byExpansions: boolean): void {
    const { timeline } = this;
    const playback = timeline.isAtEnd ? undefined : this.results?.playbacks[0];
    const step = playback && this.stepOf(playback);
    this.host.editor.look({ byExpansions });
    timeline.last = 0;
    if (playback && step !== undefined) this.goTo(playback, step);
  }

  private updateResults(): void {
    const { world, map, work, isMidGesture } = this.host.editor;
    const queries = queriesOf(work);
    const inputs = [world, map?.revision, JSON.stringify(queries)];
    if (this.results && inputs.every((input, index) => input === this.resultsOf[index])) return;
    this.results?.close();
    const cellsInMotion = map && isMidGesture ? map.rows * map.cols : 0;
    const auditsAtRest = cellsInMotion > MOST_CELLS_AUDITED_LIVE && !needsAudit(work.layer);
    const waits = cellsInMotion > MOST_CELLS_SEARCHED_LIVE;
    this.results = waits ? undefined : new Results(world, queries, () => this.host.requestUpdate(), auditsAtRest);
    this.resultsOf = inputs;
  }
}
