// The one store. Every write is synchronous, so a reload a moment later loses nothing. What the browser refuses is kept
// in memory and offered again, and the shell says so.

import { keysUnder } from "./areas";
import { addFormat, type Format } from "./format";
import { areaOf, fullKey } from "./slots";
import { unsavedValues } from "./trouble";
import { type StoredValue, valueAt } from "./value";

export { FROM_FILE } from "./format";
export { newId } from "./slots";
export { STORE_CHANGE } from "./trouble";
export type { Format, StoredValue };

/** A single value. Declare it at the top of a module, so that a file can be restored into it from any page. */
export class Stored<T> implements StoredValue<T> {
  constructor(private readonly format: Format<T>) {
    addFormat(format);
  }

  /** As the open person has it, or the one in this slot. */
  of(slot?: string): StoredValue<T> {
    return valueAt(this.format, this.format.name, slot);
  }

  get exists(): boolean {
    return this.of().exists;
  }

  get isSaved(): boolean {
    return this.of().isSaved;
  }

  read(): T {
    return this.of().read();
  }

  update(change: (value: T) => T): boolean {
    return this.of().update(change);
  }

  write(value: T): boolean {
    return this.of().write(value);
  }

  remove(): void {
    this.of().remove();
  }
}

/** Values by id, each under a key of its own: tabs that change different ones never meet, and damage stays in one. */
export class StoredList<T> {
  constructor(private readonly format: Format<T>) {
    addFormat(format);
  }

  /** In no particular order. */
  ids(): string[] {
    return idsIn(this.format);
  }

  all(): [id: string, value: T][] {
    return this.ids().map((id) => [id, this.item(id).read()]);
  }

  item(id: string): StoredValue<T> {
    return valueAt(this.format, `${this.format.name}/${id}`);
  }
}

export function idsIn<T>(format: Format<T>, slot?: string): string[] {
  const start = fullKey(format, `${format.name}/`, slot);
  const area = areaOf(format, start);
  const keys = new Set([...keysUnder(area, start), ...unsavedValues(area).map(({ key }) => key)]);
  return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}
