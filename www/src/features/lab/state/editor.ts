import { type GraphData, MapHandle, type Terrain } from "astar-wasm";
import { release } from "../../../base/element";
import { quoted } from "../../../base/russian";
import { explain } from "../../../engine/problems";
import type { World } from "../../../engine/world";
import { finish, Job, type Steps } from "../../../works/job";
import { readCode } from "../../../works/link";
import { readRecord } from "../../../works/list";
import type { Opened } from "../../../works/preview";
import { noteOpen } from "../../../works/tab";
import { KIND_NAMES, type SearchSettings, type View, viewOf, type Work } from "../../../works/work";
import { History } from "./history";
import { type Loaded, loadFirst, loadNew, openAny } from "./loading";
import type { Notice, PastedPath } from "./notice";
import { Saver } from "./saver";

/** `work` brings other searches; `step` comes from the timeline, which has been drawn already. */
export type Change = "work" | "step" | "other";

/** Each work's undo, by the revision that it ends with: an edit in another tab outdates it. */
const histories = new Map<string, History>();

/** Holds the open work. An edit makes a new `Work`; one that the engine refuses throws, and changes nothing. */
export class WorkEditor {
  notice: Notice | undefined;
  pastedPath: PastedPath | undefined;
  /** A stroke or a drag is under way. */
  isMidGesture = false;
  history = new History();
  /** Another work is being opened. */
  loading: { job: Job; steps: Steps } | undefined;
  private open: Opened;
  private saver: Saver;
  private isPainted = false;

  constructor(private readonly onChange: (change: Change) => void) {
    const first = loadFirst("map");
    [this.open, this.saver] = [first.open, this.saverOf(first)];
  }

  get work(): Work {
    return this.open.work;
  }

  /** Of a map or a graph. */
  get world(): World {
    if (!this.open.world) throw new Error("a roads work has no world");
    return this.open.world;
  }

  get map(): MapHandle | undefined {
    return this.open.world instanceof MapHandle ? this.open.world : undefined;
  }

  /** The graph with a position for every vertex. */
  get graph(): GraphData | undefined {
    return this.open.graph;
  }

  /** Absent until the work is in the list. */
  get id(): string | undefined {
    return this.saver.isListed ? this.saver.saved.id : undefined;
  }

  /** Another tab has saved a later version, and nothing here would be lost by opening it. */
  get isOutdated(): boolean {
    return this.saver.isOutdated && !this.isMidGesture && !this.loading;
  }

  get name(): string {
    return this.saver.saved.name;
  }

  /** Saves the work, even an untouched first example, and returns its id in the list. */
  save(): string {
    this.saver.saveSoon(this.open, false);
    this.finishAll();
    return this.saver.saved.id;
  }

  /** Takes a new name from the list. */
  readName(): void {
    const { saved } = this.saver;
    this.saver.saved = { ...saved, name: readRecord(saved.id)?.name ?? saved.name };
    this.onChange("other");
  }

  /** Runs an action, and makes its refusal the notice. Tells whether there has been none so far. */
  attempt(action: () => unknown): boolean {
    try {
      const result = action();
      if (result instanceof Promise) result.catch((thrown) => this.refuse(thrown));
      return true;
    } catch (thrown) {
      this.refuse(thrown);
      return false;
    }
  }

  refuse(thrown: unknown): void {
    this.tell({ isBad: true, lines: [explain(thrown)] });
  }

  tell(notice: Notice | undefined): void {
    this.notice = notice;
    if (!notice) this.pastedPath = undefined;
    this.onChange("other");
  }

  showPath(path: PastedPath | undefined): void {
    this.pastedPath = path;
    this.onChange("other");
  }

  /** One step of undo; edits in a row with the same `run` make one step. `world` spares reading the new text again. */
  edit(changes: Partial<Work>, run?: string, world?: World): void {
    const before = this.work;
    this.show({ ...before, ...changes, step: undefined }, world);
    this.history.record(before, run);
  }

  editSearch(index: number, changes: Partial<SearchSettings>, run?: string): void {
    const searches = this.work.searches.map((search, at) => (at === index ? { ...search, ...changes } : search));
    this.edit({ searches }, run && `${run} ${index}`);
  }

  /** Changes how the work is looked at, which undo does not record. */
  look(changes: Partial<View>): void {
    this.open = { ...this.open, work: { ...this.work, ...changes } };
    this.saver.saveSoon(this.open, false);
    this.onChange("step" in changes ? "step" : "other");
  }

  travel(direction: "undo" | "redo"): void {
    this.endGesture();
    const work = this.history.travel(direction, this.work);
    if (work) this.attempt(() => this.show(work));
  }

  /** Paints in place; the text follows when the stroke ends. */
  paint(cells: readonly number[], terrain: Terrain): void {
    const map = this.map as MapHandle;
    const { revision } = map;
    for (const cell of cells) map.paint(cell, terrain);
    this.isPainted ||= map.revision !== revision;
    this.isMidGesture = true;
    this.open = { ...this.open, work: { ...this.work, step: undefined } };
    this.onChange("work");
  }

  /** Also saves all that is waiting, so call it when the page is hidden. */
  endGesture(): void {
    const { map, isPainted } = this;
    this.isMidGesture = this.isPainted = false;
    this.history.endRun();
    if (map && isPainted) this.edit({ text: map.text() }, undefined, map);
    this.saver.flush();
    this.onChange("other");
  }

  /** Adds a work to the list, and opens it. */
  add(work: Work, { name, world }: { name?: string; world?: World } = {}): Promise<void> {
    return this.load(loadNew(work, name, world));
  }

  async addLink(query: URLSearchParams): Promise<void> {
    const { work, name } = await readCode(query);
    await this.add(work, { name: name || `${KIND_NAMES[work.kind]} по ссылке` });
  }

  /** Opens another work, in slices. This one stays in the list. */
  load(source: Steps<Loaded>): Promise<void> {
    this.finishAll();
    return new Promise((resolve, reject) => {
      const steps = this.loadSteps(source, resolve, reject);
      this.loading = { steps, job: new Job(steps, () => this.onChange("other")) };
      this.loading.job.resume();
    });
  }

  /** Completes and saves at once whatever is under way. */
  finishAll(): void {
    if (this.loading) finish(this.loading.steps);
    this.endGesture();
  }

  close(): void {
    this.finishAll();
    if (this.saver.isListed) histories.set(this.saver.saved.revision, this.history);
    release(this.open.world);
  }

  private *loadSteps(source: Steps<Loaded>, resolve: () => void, reject: (thrown: unknown) => void): Steps {
    try {
      const loaded = yield* source;
      yield 1;
      this.take(loaded);
      resolve();
    } catch (thrown) {
      reject(thrown);
    } finally {
      this.loading = undefined;
    }
  }

  private take(loaded: Loaded): void {
    this.endGesture();
    if (this.saver.isListed) histories.set(this.saver.saved.revision, this.history);
    release(this.open.world);
    const { open, saved } = loaded;
    [this.open, this.saver] = [open, this.saverOf(loaded)];
    this.history = histories.get(saved.revision) ?? new History();
    histories.delete(saved.revision);
    this.notice = this.pastedPath = undefined;
    noteOpen(open.work.kind, { id: saved.id, view: viewOf(open.work) });
    this.onChange("work");
  }

  private saverOf({ saved }: Loaded): Saver {
    return new Saver(saved, (isCopy) => {
      const copy = quoted(this.saver.saved.name);
      const line = `Эту работу изменили в другой вкладке. Твои правки здесь сохранены отдельно: ${copy}.`;
      if (isCopy) this.notice = { lines: [line] };
      this.onChange("other");
    });
  }

  private show(work: Work, read?: World): void {
    const open = finish(openAny(work, read, this.open));
    if (open.world !== this.open.world) release(this.open.world);
    this.open = open;
    this.pastedPath = undefined;
    // If a message left during a drag, the picture would jump under the finger.
    if (!this.isMidGesture || this.notice?.isBad) this.notice = undefined;
    this.saver.saveSoon(open, true);
    if (!this.isMidGesture) this.saver.flush();
    this.onChange("work");
  }
}
