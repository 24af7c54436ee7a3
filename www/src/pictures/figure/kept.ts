import type { ReactiveController, ReactiveControllerHost } from "lit";
import * as v from "valibot";
import { STORE_CHANGE, StoredList, type StoredValue } from "../../base/store";
import { inherited } from "./setup";

/** `basis` is the world that the value was made in. In another, such as a task's next counterexample, it means nothing. */
const SAVED = v.object({ basis: v.string(), value: v.optional(v.unknown()) });

type Saved = v.InferOutput<typeof SAVED>;

const FORMAT = { name: "figures", version: 1, title: "правки рисунков в уроках", schema: SAVED, empty: undefined };
const lasting = new StoredList<Saved | undefined>(FORMAT);
const ofThisTab = new StoredList<Saved | undefined>({ ...FORMAT, area: "tab", isMinor: true });

/** One piece of a figure's state that survives a reload. The wall has its own, which lasts as long as the tab. */
export class Kept<T> implements ReactiveController {
  private place: { stored: StoredValue<Saved | undefined>; basis: string } | undefined;
  private shown: { saved: Saved | undefined; value: T };

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly name: string,
    private readonly original: T,
    private readonly schema: v.GenericSchema,
    /** An edit is the reader's work. Anything else is a way of looking, and stays in this tab. */
    readonly isEdit: boolean,
  ) {
    this.shown = { saved: undefined, value: original };
    host.addController(this);
  }

  /** The same object until it changes, so it serves as a memo's input. */
  get value(): T {
    const saved = this.place?.stored.read();
    if (saved !== this.shown.saved) {
      const fits = saved !== undefined && saved.basis === this.place?.basis && v.is(this.schema, saved.value);
      this.shown = { saved, value: fits ? (saved.value as T) : this.original };
    }
    return this.shown.value;
  }

  set value(value: T) {
    const { place } = this;
    if (JSON.stringify(value) === JSON.stringify(this.value)) return;
    if (!place) this.shown.value = value;
    else if (JSON.stringify(value) === JSON.stringify(this.original)) place.stored.remove();
    else place.stored.write({ basis: place.basis, value });
    this.host.requestUpdate();
  }

  get isChanged(): boolean {
    return this.value !== this.original;
  }

  reset(): void {
    this.value = this.original;
  }

  hostConnected(): void {
    const { host } = this;
    const id = host.closest("[id]")?.id ?? "";
    const isOnWall = host.closest("hp-presenter") !== null;
    const list = this.isEdit && !isOnWall ? lasting : ofThisTab;
    this.place = {
      stored: list.item([id, host.localName, this.name, isOnWall ? "wall" : "article"].join("/")),
      basis: ["graph", "map", "seed", "heuristic"].map((name) => inherited(host, name)).join("|"),
    };
    window.addEventListener(STORE_CHANGE, this.follow);
  }

  hostDisconnected(): void {
    window.removeEventListener(STORE_CHANGE, this.follow);
  }

  private readonly follow = (): void => {
    if (this.place?.stored.read() !== this.shown.saved) this.host.requestUpdate();
  };
}

/** Erases what the article's figures with these ids, and the figures inside them, have kept. */
export function forgetFigures(ids: readonly string[]): void {
  for (const list of [lasting, ofThisTab]) {
    const keys = list.ids().filter((key) => ids.includes(key.split("/")[0] ?? "") && key.endsWith("/article"));
    for (const key of keys) list.item(key).remove();
  }
}

/** Returns every figure on the wall to its original. */
export function forgetWallFigures(): void {
  for (const key of ofThisTab.ids().filter((key) => key.endsWith("/wall"))) ofThisTab.item(key).remove();
}

export const WHOLE = v.pipe(v.number(), v.integer(), v.minValue(0));

/** `count` is asked only when a value is read, so it may depend on the figure's world. */
export function indexBelow(count: () => number): v.GenericSchema<number> {
  return v.pipe(
    WHOLE,
    v.check((index) => index < count()),
  );
}
