import { checkQuery, type GraphData, type GraphHandle, layOut, MapHandle, type Query, type Terrain } from "astar-wasm";
import { release } from "../../../common/element";
import { explain } from "../../../engine/problems";
import { openWorld, type World } from "../../../engine/world";
import { newWork, queriesOf, type SearchSettings, type Work } from "../../../works/work";
import { History } from "./history";
import type { Shelf, Slot } from "./shelf";

const FIRST_GRAPH =
  "s -> a 1\ns -> b 3\na -> b 1\nb -> t 3\nh(a) = 4\nstart s\ngoal t\ns @ 0 70; a @ 100 0\nb @ 200 70; t @ 330 70\n";

/** A message above the picture. */
export interface Notice {
  isBad?: boolean;
  lines: string[];
  offers?: [label: string, act: () => void][];
}

/** The work in hand, opened in the engine, with its history. A change that the engine refuses throws, and changes nothing. */
export class Bench {
  world!: World;
  /** The graph with a position for every vertex. */
  graph: GraphData | undefined;
  notice: Notice | undefined;
  /** A stroke or a drag is under way. */
  isMidGesture = false;
  readonly history = new History();
  private isPainted = false;

  /** `onChange` hears of every change; `isNewWork` tells that the timeline should go to the work's own step. */
  constructor(
    readonly shelf: Shelf,
    private readonly onChange: (isNewWork: boolean) => void,
  ) {
    const { work, displaced } = shelf[shelf.kind];
    if (displaced) this.history.record(displaced);
    if (!work || !this.attempt(() => this.show(work))) this.show(firstWork(shelf.kind));
  }

  /** The work on screen. */
  get work(): Work {
    return this.slot.work as Work;
  }

  private get slot(): Slot {
    return this.shelf[this.shelf.kind];
  }

  get map(): MapHandle | undefined {
    return this.world instanceof MapHandle ? this.world : undefined;
  }

  /** Runs an action, and makes its refusal the notice. */
  attempt(action: () => void): boolean {
    try {
      action();
      return true;
    } catch (thrown) {
      this.tell({ isBad: true, lines: [explain(thrown)] });
      return false;
    }
  }

  tell(notice: Notice | undefined): void {
    this.notice = notice;
    this.onChange(false);
  }

  /** One step of undo; edits in a row with the same `run` make one step. `world` spares reading the new text again. */
  edit(changes: Partial<Work>, run?: string, world?: World): void {
    const before = this.work;
    this.show({ ...before, ...changes, step: undefined }, world);
    this.history.record(before, run);
    this.claim(before);
  }

  editSearch(index: number, changes: Partial<SearchSettings>, run?: string): void {
    const searches = this.work.searches.map((search, at) => (at === index ? { ...search, ...changes } : search));
    this.edit({ searches }, run && `${run} ${index}`);
  }

  /** Changes how the work is looked at, which undo does not record. */
  look(changes: Partial<Pick<Work, "layer" | "byExpansions" | "step">>): void {
    this.slot.work = { ...this.work, ...changes };
    this.onChange(false);
  }

  keepDraft(text: string | undefined): void {
    this.slot.draft = text;
    this.onChange(false);
  }

  /** Opens other work in place of this. Returns the user's own work that it, or an earlier one, has displaced. */
  replace(work: Work, isOwn: boolean, world?: World): Work | undefined {
    const [before, slot] = [this.work, this.shelf[work.kind]];
    const displaced = slot.isOwn ? slot.work : slot.displaced;
    this.show(work, world);
    this.history.record(before);
    Object.assign(slot, { isOwn, displaced });
    return displaced;
  }

  switchTo(kind: Work["kind"]): void {
    const before = this.work;
    if (kind === before.kind) return;
    this.show(this.shelf[kind].work ?? firstWork(kind));
    this.history.record(before);
  }

  travel(direction: "undo" | "redo"): void {
    this.endGesture();
    const work = this.history.travel(direction, this.work);
    const before = work && this.shelf[work.kind].work;
    if (work && this.attempt(() => this.show(work))) this.claim(before);
  }

  /** Paints in place; the text follows when the stroke ends. */
  paint(cells: readonly number[], terrain: Terrain): void {
    const map = this.map as MapHandle;
    const { revision } = map;
    for (const cell of cells) map.paint(cell, terrain);
    this.isPainted ||= map.revision !== revision;
    this.isMidGesture = true;
    this.slot.work = { ...this.work, step: undefined };
    this.onChange(true);
  }

  endGesture(): void {
    const { map, isPainted } = this;
    this.isMidGesture = this.isPainted = false;
    this.history.endRun();
    if (map && isPainted) this.edit({ text: map.text() }, undefined, map);
    this.onChange(false);
  }

  close(): void {
    release(this.world);
  }

  /** Trying settings on a link's example must not let it push the user's own map or graph off the shelf. */
  private claim(before: Work | undefined): void {
    const { slot } = this;
    slot.isOwn ||= !slot.displaced || before?.text !== this.work.text;
  }

  private show(work: Work, opened?: World): void {
    const isSameText = this.world && this.work.kind === work.kind && this.work.text === work.text;
    const world = opened ?? (isSameText ? this.world : openWorld(work.kind, work.text));
    try {
      for (const query of queriesOf(work)) check(world, query);
      if (world instanceof MapHandle) this.graph = undefined;
      else if (world !== this.world || work.start !== this.graph?.start || work.goal !== this.graph.goal)
        this.graph = laidOut(world, work);
    } catch (thrown) {
      if (world !== this.world) world.free();
      throw thrown;
    }
    if (world !== this.world) release(this.world);
    this.shelf.kind = work.kind;
    if (this.slot.work?.text !== work.text) this.slot.draft = undefined;
    [this.slot.work, this.world] = [work, world];
    // If a message left during a drag, the picture would jump under the finger.
    if (!this.isMidGesture || this.notice?.isBad) this.notice = undefined;
    this.onChange(true);
  }
}

/** Throws unless the search can run. */
function check(world: World, query: Query): void {
  if (world instanceof MapHandle) checkQuery(world, query);
  else world.record(query).free();
}

function laidOut(world: GraphHandle, { start, goal }: Work): GraphData {
  const { vertices, edges } = world.data();
  const places = layOut(world, start, goal);
  for (const [index, vertex] of vertices.entries())
    vertex.position = [places[2 * index] ?? 0, places[2 * index + 1] ?? 0];
  return { vertices, edges, start, goal };
}

function firstWork(kind: Work["kind"]): Work {
  if (kind === "graph") return newWork(kind, FIRST_GRAPH, 0, 3);
  const map = MapHandle.generate(41, 20, 20);
  release(map);
  return newWork(kind, map.text(), 0, 399);
}
