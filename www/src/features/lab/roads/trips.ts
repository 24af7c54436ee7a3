import type { RoadQuery, RoadsHandle, Trip, TripReview } from "astar-wasm";
import { REST_MS } from "../../../base/motion";
import { explain, InputError } from "../../../engine/problems";
import { BUDGET, Job, type Steps } from "../../../works/job";

/** The searches and audits of one state of a roads work. They fill in as the job runs: first every trip, then the audits. */
export class Trips {
  readonly trips: Trip[] = [];
  readonly reviews: TripReview[] = [];
  /** What the engine refuses in a work that came from a link or a file. */
  refusal = "";
  readonly job: Job;

  constructor(
    readonly roads: RoadsHandle,
    readonly queries: readonly RoadQuery[],
    private readonly onChange: () => void,
    /** The audits wait, since the next move of a drag would throw them away. */
    private readonly auditsAtRest: boolean,
  ) {
    this.job = new Job(this.steps(), onChange);
    this.job.resume(() => this.trips.length === 0);
  }

  close(): void {
    this.job.abandon();
  }

  private *steps(): Steps {
    const { roads, queries } = this;
    try {
      const { junctions } = roads.summary();
      if (queries.some(({ start, goal }) => Math.max(start, goal) >= junctions)) {
        throw new InputError("В сети нет перекрёстка, на котором стоит старт или цель.");
      }
      for (const query of queries) {
        for (let done = 0; done < 1; done = roads.prepare(query, BUDGET)) yield 0.8 * done;
      }
      this.trips.push(...queries.map((query) => roads.trip(query)));
      this.onChange();
      if (this.auditsAtRest) this.job.wait(REST_MS);
      for (const query of queries) {
        yield 0.8 + (0.2 * this.reviews.length) / queries.length;
        this.reviews.push(roads.review(query));
      }
    } catch (thrown) {
      this.refusal = explain(thrown);
    }
  }
}
