// The one store. Every write is synchronous, so a reload a moment later loses nothing. Whatever cannot be saved lasts
// until the page closes, and the shell says so.

import { keysUnder } from "./areas";
import { addRestorer } from "./backup";
import { type Format, StoredValue } from "./value";

export { STORE_CHANGE } from "./trouble";
export type { Format, StoredValue };

/** A single value. Declare it at the top of a module, so that a backup can be restored into it from any page. */
export class Stored<T> extends StoredValue<T> {
  constructor(format: Format<T>) {
    super(format);
    if (format.area !== "tab") addRestorer(format.name, (_, text) => this.restore(text));
  }
}

/** Values by id, each under a key of its own: tabs that change different ones never meet, and damage stays in one. */
export class StoredList<T> {
  private readonly items = new Map<string, StoredValue<T>>();

  constructor(private readonly format: Format<T>) {
    if (format.area === "tab") return;
    addRestorer(format.name, (key, text) => this.item(this.idOf(key)).restore(text));
  }

  /** In no particular order. */
  ids(): string[] {
    const stored = keysUnder(this.format.area ?? "browser", `${this.format.name}/`).map((key) => this.idOf(key));
    return [...new Set([...stored, ...this.items.keys()])].filter((id) => this.item(id).exists);
  }

  all(): [id: string, value: T][] {
    return this.ids().map((id) => [id, this.item(id).read()]);
  }

  item(id: string): StoredValue<T> {
    const item = this.items.get(id) ?? new StoredValue(this.format, `${this.format.name}/${id}`);
    this.items.set(id, item);
    return item;
  }

  private idOf(key: string): string {
    return key.slice(this.format.name.length + 1);
  }
}

/** An id that no other tab or browser will draw. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}
