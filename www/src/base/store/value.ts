import { parseJson } from "../json";
import { type Area, readText, writeText } from "./areas";
import { emptyOf, type Format, openEnvelope, spell } from "./format";
import { areaOf, fullKey } from "./slots";
import { announceChange, noteDamaged, noteNewer, noteSaved, retryUnsaved, type Unsaved } from "./trouble";

/** One versioned value under one key. Treat what it gives as immutable. */
export interface StoredValue<T> {
  /** Also while it is not saved. */
  readonly exists: boolean;
  /** False while the browser refuses a change to it. */
  readonly isSaved: boolean;
  read(): T;
  /** Changes the value as it is stored now, so another tab's changes stay. Tells whether it is saved. */
  update(change: (value: T) => T): boolean;
  /** For a value that only one tab has a say in. */
  write(value: T): boolean;
  remove(): void;
}

const known = new WeakMap<object, Map<string, StoredValue<unknown>>>();

/** The open person's, unless a slot is given. It stays hers when another person is opened. */
export function valueAt<T>(format: Format<T>, key: string, slot?: string): StoredValue<T> {
  const full = fullKey(format, key, slot);
  const values = known.get(format) ?? new Map();
  if (!values.has(full)) known.set(format, values.set(full, new Value(format, full)));
  return values.get(full);
}

let isRetryDue = false;

/** Once, however many values are removed in a row. */
function retrySoon(): void {
  if (isRetryDue) return;
  isRetryDue = true;
  queueMicrotask(() => {
    isRetryDue = false;
    retryUnsaved();
  });
}

class Value<T> implements StoredValue<T>, Unsaved {
  readonly area: Area;
  /** Changes that the browser has refused. They are replayed over whatever another tab saves meanwhile. */
  private pending: ((value: T) => T)[] = [];
  private last?: { text: string | undefined; value: T; isNewer: boolean };

  constructor(
    private readonly format: Format<T>,
    readonly key: string,
  ) {
    this.area = areaOf(format, key);
  }

  get exists(): boolean {
    return !this.isSaved || readText(this.area, this.key) !== undefined;
  }

  get isSaved(): boolean {
    return this.pending.length === 0;
  }

  get isWork(): boolean {
    return this.area === "browser" && !this.format.isMinor;
  }

  read(): T {
    return this.load().value;
  }

  text(): string {
    return spell(this.format, this.read());
  }

  update(change: (value: T) => T): boolean {
    const before = this.load();
    this.last = { ...before, value: change(before.value) };
    this.pending.push(change);
    this.save(this.last);
    noteSaved(this, this.isSaved);
    return this.isSaved;
  }

  write(value: T): boolean {
    this.pending = [];
    return this.update(() => value);
  }

  retry(): void {
    this.save(this.load());
    if (this.isSaved) noteSaved(this, true);
  }

  remove(): void {
    if (!this.load().isNewer) writeText(this.area, this.key, undefined);
    this.drop();
    retrySoon();
  }

  drop(): void {
    [this.pending, this.last] = [[], undefined];
    noteSaved(this, true);
  }

  private save({ value, isNewer }: { value: T; isNewer: boolean }): void {
    const text = spell(this.format, value);
    if (!isNewer && writeText(this.area, this.key, text)) [this.pending, this.last] = [[], { text, value, isNewer }];
  }

  private load(): { text: string | undefined; value: T; isNewer: boolean } {
    const text = readText(this.area, this.key);
    if (this.last && this.last.text === text) return this.last;
    const { value, isDamaged, isNewer } =
      text === undefined
        ? { value: emptyOf(this.format), isDamaged: false, isNewer: false }
        : openEnvelope(this.format, parseJson(text));
    if (isNewer) noteNewer();
    const kept = isDamaged && text !== undefined ? this.mend(text, value) : text;
    this.last = { text: kept, value: this.pending.reduce((value, change) => change(value), value), isNewer };
    return this.last;
  }

  /** Puts what was sound in place of a damaged text, or the damage would be reported at every visit. */
  private mend(text: string, sound: T): string | undefined {
    if (!this.format.isMinor) noteDamaged(this.key, text);
    writeText(this.area, this.key, spell(this.format, sound));
    announceChange();
    return readText(this.area, this.key);
  }
}
