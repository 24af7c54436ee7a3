import { isRecord, parseJson } from "../json";
import { type Area, readText, writeText } from "./areas";
import { announceChange, noteDamaged, noteNewer, noteUnsaved } from "./trouble";

export interface Format<T> {
  name: string;
  version: number;
  /** `browser` by default. */
  area?: Area;
  /**
   * Takes any JSON of this or an earlier version, or `undefined` for nothing, and keeps what is sound in it.
   * It calls `lose` if it has had to drop something.
   */
  revive(data: unknown, version: number, lose: () => void): T;
  /** Joins a value from a backup file to the one that is here. */
  merge?(own: T, restored: T): T;
}

/** One versioned value under one key. Treat what it gives as immutable. */
export class StoredValue<T> {
  private readonly area: Area;
  /** Changes that the browser has refused. They are replayed over whatever another tab saves meanwhile. */
  private pending: ((value: T) => T)[] = [];
  private last?: { text: string | undefined; value: T; isNewer: boolean };

  constructor(
    private readonly format: Format<T>,
    private readonly key = format.name,
  ) {
    this.area = format.area ?? "browser";
  }

  get exists(): boolean {
    return this.pending.length > 0 || readText(this.area, this.key) !== undefined;
  }

  read(): T {
    return this.load().value;
  }

  /** Changes the value as it is stored now, so another tab's changes stay. Tells whether it will outlive the page. */
  update(change: (value: T) => T): boolean {
    const { value: before, isNewer, text: stored } = this.load();
    const value = change(before);
    const text = this.spell(value);
    const isSaved = !isNewer && writeText(this.area, this.key, text);
    this.pending = isSaved ? [] : [...this.pending, change];
    this.last = { text: isSaved ? text : stored, value, isNewer };
    noteUnsaved(this.key, isSaved ? undefined : () => this.spell(this.read()));
    return isSaved;
  }

  /** For a value that only one tab has a say in. */
  write(value: T): boolean {
    this.pending = [];
    return this.update(() => value);
  }

  remove(): void {
    if (!this.load().isNewer) writeText(this.area, this.key, undefined);
    [this.pending, this.last] = [[], undefined];
    noteUnsaved(this.key, undefined);
  }

  /** Takes this key's text from a backup file. Tells whether the value now has all that was in it. */
  restore(text: string): boolean {
    const { value: restored, isDamaged, isNewer } = this.parse(text);
    if (isNewer) return false;
    const { merge } = this.format;
    if (!this.exists) this.write(restored);
    else if (merge) this.update((own) => merge(own, restored));
    else return this.spell(restored) === this.spell(this.read());
    return !isDamaged;
  }

  private load(): { text: string | undefined; value: T; isNewer: boolean } {
    const text = readText(this.area, this.key);
    if (this.last && this.last.text === text) return this.last;
    const { value, isDamaged, isNewer } = this.parse(text);
    if (isNewer) noteNewer();
    const kept = isDamaged && text !== undefined ? this.mend(text, value) : text;
    this.last = { text: kept, value: this.pending.reduce((value, change) => change(value), value), isNewer };
    return this.last;
  }

  /** Puts what was sound in place of a damaged text, or the damage would be reported at every visit. */
  private mend(text: string, sound: T): string | undefined {
    noteDamaged(this.key, text);
    writeText(this.area, this.key, this.spell(sound));
    announceChange();
    return readText(this.area, this.key);
  }

  private parse(text: string | undefined): { value: T; isDamaged: boolean; isNewer: boolean } {
    const { version, revive } = this.format;
    const envelope = text === undefined ? { v: version } : parseJson(text);
    const { v, data } = isRecord(envelope) ? envelope : ({} as Record<string, unknown>);
    if (typeof v !== "number" || v > version) {
      const isNewer = typeof v === "number";
      return { value: revive(undefined, version, () => {}), isDamaged: !isNewer, isNewer };
    }
    let isDamaged = false;
    const value = revive(data, v, () => {
      isDamaged = true;
    });
    return { value, isDamaged, isNewer: false };
  }

  private spell(value: T): string {
    return JSON.stringify({ v: this.format.version, data: value });
  }
}
