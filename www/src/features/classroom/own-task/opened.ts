import {
  checkOwnWorld,
  type GraphData,
  GraphHandle,
  MapHandle,
  type Method,
  type OwnQuestion,
  type OwnSolution,
  type OwnTask,
  solveOwnQuestion,
} from "astar-wasm";
import { worded } from "../../../engine/problems";
import type { World } from "../../../engine/world";
import { Playback } from "../../../pictures/trace/playback";
import { openWork } from "../../../works/open";
import { newWork } from "../../../works/work";

/** A teacher's task with the handles that its pictures are drawn from. Whoever opens it frees it. */
export class OpenedTask {
  private drawn?: { world: World; graph?: GraphData };
  private readonly playbacks = new Map<string, Playback>();

  /** Throws an `InputError` if its map or graph does not open. */
  constructor(readonly task: OwnTask) {
    worded(() => checkOwnWorld(task));
  }

  get map(): MapHandle | undefined {
    const { world } = this.picture;
    return world instanceof MapHandle ? world : undefined;
  }

  /** With a position for every vertex. */
  get graph(): GraphData | undefined {
    return this.picture.graph;
  }

  readonly name = (node: number): string => this.graph?.vertices[node]?.name ?? String(node);

  question(index: number): OwnQuestion {
    return this.task.questions[index] as OwnQuestion;
  }

  /** Throws an `InputError` if the question has no answer. */
  solve(index: number): OwnSolution {
    return worded(() => solveOwnQuestion(this.task, index));
  }

  /** The method's search; without one, a search for a cheapest path. */
  playback(method?: Method): Playback {
    const { start, goal, diagonal, heuristic, kind } = this.task;
    const query = { start, goal, ...(kind === "map" && { diagonal, heuristic }), ...(method ?? CHEAPEST) };
    const key = JSON.stringify(query);
    const playback = this.playbacks.get(key) ?? new Playback(this.picture.world, query);
    this.playbacks.set(key, playback);
    return playback;
  }

  free(): void {
    for (const handle of [...this.playbacks.values(), this.drawn?.world]) handle?.free();
  }

  private get picture(): { world: World; graph?: GraphData } {
    if (this.drawn) return this.drawn;
    const { kind, text, start, goal } = this.task;
    const { world, graph } = openWork(newWork(kind, text, start, goal));
    // Rebuilt with its positions, so that every picture of a search has the vertices in the same places.
    if (graph) world.free();
    this.drawn = { world: graph ? GraphHandle.build(graph) : world, graph };
    return this.drawn;
  }
}

export const UNTITLED = "Задача от учителя";

const CHEAPEST = { algorithm: "dijkstra" } as const;

export function methodOf(question: OwnQuestion): Method | undefined {
  return "method" in question ? question.method : undefined;
}

export function titleOfOwn({ title }: OwnTask): string {
  return title.trim() || UNTITLED;
}
