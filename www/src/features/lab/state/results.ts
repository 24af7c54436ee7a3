import {
  type AuditHandle,
  type AuditSummary,
  auditBeside,
  type Detour,
  explainDetour,
  type Guarantee,
  guaranteeOf,
  MapHandle,
  nearestReachable,
  type Query,
} from "astar-wasm";
import { release } from "../../../base/element";
import { REST_MS } from "../../../base/motion";
import type { World } from "../../../engine/world";
import { Playback } from "../../../pictures/trace/playback";
import { BUDGET, Job, type Steps } from "../../../works/job";

const EVENTS_A_TURN = 200_000;

/** An audit, and what follows from it for its search. */
export interface AuditResult {
  audit: AuditHandle;
  summary: AuditSummary;
  guarantee: Guarantee;
  /** Why the path is not the shortest, if it is not. */
  detour: Detour | undefined;
}

/** The searches and audits of one state of the work. They fill in as the job runs: first every search, then the audits. */
export class Results {
  readonly playbacks: Playback[] = [];
  readonly audits: AuditResult[] = [];
  /** For a goal that cannot be reached: the nearest cell that can. */
  nearest: number | undefined;
  readonly job: Job;
  private readonly handles: unknown[] = [];

  constructor(
    private readonly world: World,
    private readonly queries: readonly Query[],
    private readonly onChange: () => void,
    /** The audits wait, since the next move of a drag would throw them away. */
    private readonly auditsAtRest: boolean,
  ) {
    this.job = new Job(this.steps(), onChange);
    // A late frame is better than one that blinks without its search.
    this.job.resume(() => this.playbacks.length === 0);
  }

  /** Stops at once; the handles go a moment later, when nothing draws them. */
  close(): void {
    this.job.abandon();
    release(this.handles);
  }

  private *steps(): Steps {
    const { world, queries } = this;
    const [first] = queries as [Query];
    const isMap = world instanceof MapHandle;
    const surveys = isMap ? 2 * (first.landmarks?.length ?? 0) : 0;
    // Each part is about one pass over the map.
    const share = (parts: number): number => (surveys + parts) / (surveys + 2 * queries.length);
    for (let done = 0; isMap && done < 1; done = world.measureLandmarks(first, BUDGET)) yield done * share(0);
    const playbacks: Playback[] = [];
    for (const query of queries) {
      const run = this.keep(world.record(query));
      const nodes = isMap ? world.rows * world.cols : Number.POSITIVE_INFINITY;
      while (!run.advance(BUDGET)) yield share(playbacks.length + Math.min(1, run.expanded / nodes));
      // The picture opens at the last step, and a long trace is replayed to it in turns too.
      for (let step = EVENTS_A_TURN; step < run.lastStep; step += EVENTS_A_TURN) {
        run.seek(step);
        yield share(playbacks.length + 1);
      }
      yield share(playbacks.length + 1);
      playbacks.push(new Playback(world, query, run));
    }
    const { status } = (playbacks[0] as Playback).outcome;
    if (isMap && (status === "unreachable" || status === "blocked")) {
      this.nearest = nearestReachable(world, first.start, first.goal);
    }
    this.playbacks.push(...playbacks);
    this.onChange();
    if (this.auditsAtRest) this.job.wait(REST_MS);
    for (const { query, run } of playbacks) {
      const parts = queries.length + this.audits.length;
      yield share(parts);
      const other = this.audits[0]?.audit;
      const audit = this.keep(other ? auditBeside(run, other) : world.audit(query));
      while (!audit.advance(BUDGET)) yield share(parts + audit.progress);
      const [guarantee, detour] = [guaranteeOf(run, audit), explainDetour(run, audit)];
      this.audits.push({ audit, summary: audit.summary(), guarantee, detour });
    }
  }

  private keep<Handle>(handle: Handle): Handle {
    this.handles.push(handle);
    return handle;
  }
}
