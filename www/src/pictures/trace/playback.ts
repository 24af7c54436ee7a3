import {
  type Algorithm,
  type GraphData,
  MapHandle,
  type Query,
  type RunHandle,
  type SearchResult,
  type Step,
} from "astar-wasm";
import { type Facts, factsOf } from "../../engine/algorithms";
import { recorded, sharedData, type World } from "../../engine/world";

/** A finished recording and one cursor on it, with what it takes to show and tell it. The world stays its owner's. */
export class Playback {
  readonly outcome: SearchResult;
  readonly map: MapHandle | undefined;
  readonly graph: GraphData | undefined;

  constructor(
    readonly world: World,
    readonly query: Query,
    readonly run: RunHandle = recorded(world, query),
  ) {
    this.outcome = run.outcome();
    if (world instanceof MapHandle) this.map = world;
    else this.graph = { ...sharedData(world), start: query.start, goal: query.goal };
  }

  get algorithm(): Algorithm {
    return this.query.algorithm ?? "astar";
  }

  get facts(): Facts {
    return factsOf(this.algorithm);
  }

  /** The same recording with a cursor of its own. Whoever forks frees. */
  fork(): Playback {
    return new Playback(this.world, this.query, this.run.fork());
  }

  /** The step that shows how the search ended. */
  get lastStep(): number {
    return this.run.lastStep;
  }

  /** Moves the cursor to a step, the last one by default. */
  seek(step = this.lastStep): Step {
    return this.run.seek(Math.min(step, this.lastStep));
  }

  /** The step at which `count` expansions are complete. */
  stepAfter(count: number): number {
    return this.run.stepAfterExpansions(Math.min(count, this.outcome.expanded));
  }

  /** A vertex's name, or a cell's number. */
  name(node: number): string {
    return this.graph?.vertices[node]?.name ?? String(node);
  }

  free(): void {
    this.run.free();
  }
}
