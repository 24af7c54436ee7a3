import type { ReactiveController, ReactiveControllerHost } from "lit";
import * as v from "valibot";
import { type Format, STORE_CHANGE, StoredList, type StoredValue } from "../../base/store";
import { inherited } from "./setup";

/** `basis` is the world that the value was made in. In another, such as a task's next counterexample, it means nothing. */
const EDIT = v.object({ basis: v.string(), value: v.optional(v.unknown()) });
/** `others` were made apart from the shown one, in another copy of her work. */
const SAVED = v.object({ ...EDIT.entries, others: v.optional(v.array(EDIT)) });
type Edit = v.InferOutput<typeof EDIT>;
type Saved = v.InferOutput<typeof SAVED>;

/** Shows the first of these, and keeps the rest once each. */
function savedOf(all: readonly Edit[]): Saved | undefined {
  const byText = new Map(all.map(({ basis, value }) => [JSON.stringify([basis, value]), { basis, value }]));
  const [shown, ...rest] = byText.values();
  const others = rest.filter(({ value }) => value !== undefined);
  return shown && others.length > 0 ? { ...shown, others } : shown;
}

const editsIn = (saved: Saved | undefined): Edit[] => (saved ? [saved, ...(saved.others ?? [])] : []);

const FORMAT: Format<Saved | undefined> = {
  name: "figures",
  version: 2,
  title: "правки рисунков в уроках",
  schema: SAVED,
  empty: undefined,
  merge: (own, restored) => savedOf([...editsIn(own), ...editsIn(restored)]),
};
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
      this.shown = { saved, value: saved && this.fits(saved) ? (saved.value as T) : this.original };
    }
    return this.shown.value;
  }

  set value(value: T) {
    const { place } = this;
    if (JSON.stringify(value) === JSON.stringify(this.value)) return;
    const isOriginal = JSON.stringify(value) === JSON.stringify(this.original);
    const others = place?.stored.read()?.others ?? [];
    if (!place) this.shown.value = value;
    else if (isOriginal && others.length === 0) place.stored.remove();
    else place.stored.write(savedOf([{ basis: place.basis, value: isOriginal ? undefined : value }, ...others]));
    this.host.requestUpdate();
  }

  get isChanged(): boolean {
    return this.value !== this.original;
  }

  reset(): void {
    this.value = this.original;
  }

  get hasOther(): boolean {
    return this.other !== undefined;
  }

  /** The shown edit goes to the end of the others, so that pressing on visits each. */
  showOther(): void {
    const { other } = this;
    if (!other) return;
    this.place?.stored.update((saved) => savedOf([other, ...(saved?.others ?? []), ...editsIn(saved)]));
    this.host.requestUpdate();
  }

  private get other(): Edit | undefined {
    return this.place?.stored.read()?.others?.find((edit) => this.fits(edit));
  }

  private fits({ basis, value }: Edit): boolean {
    return basis === this.place?.basis && value !== undefined && v.is(this.schema, value);
  }

  hostConnected(): void {
    const { host } = this;
    // Outside a lesson nothing has an id, and a task names the place.
    const id =
      host.closest("[id]")?.id ?? host.parentElement?.closest<HTMLElement>("[data-place]")?.dataset.place ?? "";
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
