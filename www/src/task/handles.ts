import {
  type AuditHandle,
  type GraphData,
  GraphHandle,
  logIdOf,
  MapHandle,
  type Query,
  TaskHandle,
  type TaskRef,
} from "astar-wasm";
import { audited } from "../engine/world";
import { Playback } from "../pictures/trace/playback";

/** The engine's handles behind a task's figures: each is made once, and all are freed together. */
export class Handles {
  private readonly made = new Map<string, { free(): void }>();

  map(text: string): MapHandle {
    return this.once(text, () => MapHandle.open(text));
  }

  graph(text: string): GraphData {
    return this.graphHandle(text).data();
  }

  /** The audit of a graph whose goal is its last vertex. */
  audit(text: string): AuditHandle {
    const goal = this.graph(text).vertices.length - 1;
    return this.once(`audit ${text}`, () => audited(this.graphHandle(text), { start: 0, goal }));
  }

  search(map: string, query: Query): Playback {
    return this.once(JSON.stringify([map, query]), () => new Playback(this.map(map), query));
  }

  graphSearch(graph: string, query: Query): Playback {
    return this.once(JSON.stringify([graph, query]), () => new Playback(this.graphHandle(graph), query));
  }

  task(task: TaskRef): TaskHandle {
    return this.once(`task ${logIdOf(task)}`, () => TaskHandle.open(task));
  }

  free(): void {
    for (const handle of this.made.values()) handle.free();
    this.made.clear();
  }

  private graphHandle(text: string): GraphHandle {
    return this.once(text, () => GraphHandle.open(text));
  }

  /** Anything else that a kind of task draws with. */
  once<T extends { free(): void }>(key: string, make: () => T): T {
    if (!this.made.has(key)) this.made.set(key, make());
    return this.made.get(key) as T;
  }
}
