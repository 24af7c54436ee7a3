// Values that would outgrow `localStorage`, in IndexedDB under the same keys and envelopes.

import { strFromU8, strToU8 } from "fflate";
import * as idb from "idb-keyval";
import * as v from "valibot";
import { addFormat, type Format, openEnvelope } from "./format";
import { belongsTo, fullKey, type Holder, placeOf } from "./slots";
import { announceChange, noteDamaged, noteNewer, noteSaved, type Unsaved } from "./trouble";

interface Envelope {
  v: number;
  data: unknown;
}

/** IndexedDB has no event of its own for a change in another tab. */
export const LARGE_CHANNEL = "honest-path-large";

/** What is being written, or has been refused. */
const pending = new Map<string, Write>();
let opened: idb.UseStore | undefined;
let hasFailedToRead = false;

/**
 * A transaction otherwise waits for the page to hear its results. Safari freezes a page that is left before then, and the
 * next one waits for ever.
 */
function committing(transact: idb.UseStore): idb.UseStore {
  return (mode, use) =>
    transact(mode, (store) => {
      const result = use(store);
      store.transaction.commit();
      return result;
    });
}

function ask<T>(request: (store: idb.UseStore) => Promise<T>): Promise<T> {
  const once = async (): Promise<T> => {
    opened ??= committing(idb.createStore("honest-path", "values"));
    return request(opened);
  };
  // Safari drops the connection of a tab that has been in the background.
  return once().catch(() => {
    opened = undefined;
    return once();
  });
}

async function read<T>(request: (store: idb.UseStore) => Promise<T[]>): Promise<T[]> {
  try {
    return await ask(request);
  } catch (thrown) {
    // A browser that denies IndexedDB holds nothing in it.
    const isDenied = typeof indexedDB === "undefined" || (thrown instanceof Error && thrown.name === "SecurityError");
    if (!isDenied && !hasFailedToRead) announceChange();
    hasFailedToRead ||= !isDenied;
    return [];
  }
}

function change(request: (store: idb.UseStore) => Promise<void>): Promise<boolean> {
  return ask(request).then(
    () => true,
    () => false,
  );
}

/** Whether something may be stored that this page has not been able to read. */
export function isLargeUnread(): boolean {
  return hasFailedToRead;
}

function tellEveryTab(): void {
  const channel = new BroadcastChannel(LARGE_CHANNEL);
  channel.postMessage("");
  channel.close();
  announceChange();
}

class Write implements Unsaved {
  readonly area = "large";
  isUnderWay = false;

  constructor(
    readonly key: string,
    readonly envelope: Envelope,
    readonly isWork: boolean,
  ) {
    pending.get(key)?.drop();
    pending.set(key, this);
  }

  text(): string {
    return textOf(this.envelope);
  }

  retry(): void {
    if (!this.isUnderWay) void save([this]);
  }

  drop(): void {
    if (pending.get(this.key) === this) pending.delete(this.key);
    noteSaved(this, true);
  }
}

async function save(writes: Write[]): Promise<boolean> {
  for (const write of writes) write.isUnderWay = true;
  const entries = writes.map(({ key, envelope }): [string, Envelope] => [key, envelope]);
  const isSaved = await change((store) => idb.setMany(entries, store));
  for (const write of writes) {
    write.isUnderWay = false;
    if (isSaved) write.drop();
    else if (pending.get(write.key) === write) noteSaved(write, false);
  }
  if (isSaved) tellEveryTab();
  return isSaved;
}

/** Whether closing the page now would cut a write short. */
export function isWritingLarge(): boolean {
  return [...pending.values()].some(({ isWork }) => isWork);
}

async function keysWhere(matches: (key: string) => boolean): Promise<string[]> {
  // Taken first: a write that ends meanwhile leaves `pending`.
  const unsaved = [...pending.keys()];
  const stored = await read((store) => idb.keys<string>(store));
  return [...new Set([...stored, ...unsaved])].filter(matches);
}

export async function envelopesAt(keys: string[]): Promise<unknown[]> {
  const unsaved = keys.map((key) => pending.get(key)?.envelope);
  const stored = await read((store) => idb.getMany<unknown>(keys, store));
  return unsaved.map((envelope, index) => envelope ?? stored[index]);
}

async function removeKeys(keys: string[]): Promise<void> {
  if (keys.length === 0) return;
  for (const key of keys) pending.get(key)?.drop();
  await change((store) => idb.delMany(keys, store));
  tellEveryTab();
}

/** Values by id. They are JSON, in which a `Uint8Array` may stand anywhere. */
export class LargeList<T> {
  constructor(private readonly format: Format<T>) {
    addFormat(format);
  }

  async ids(): Promise<string[]> {
    const start = this.keyOf("");
    return (await keysWhere((key) => key.startsWith(start))).map((key) => key.slice(start.length));
  }

  async all(): Promise<[id: string, value: T][]> {
    const start = this.keyOf("");
    const keys = await keysWhere((key) => key.startsWith(start));
    return (await envelopesAt(keys)).flatMap((envelope, index): [string, T][] => {
      const key = keys[index] as string;
      const value = this.open(key, envelope);
      return value === undefined ? [] : [[key.slice(start.length), value]];
    });
  }

  async get(id: string): Promise<T | undefined> {
    const key = this.keyOf(id);
    return this.open(key, (await envelopesAt([key]))[0]);
  }

  /** Tells whether it is saved. If not, it is read from memory, and offered to the browser again. */
  set(id: string, value: T): Promise<boolean> {
    return this.setMany([[id, value]]);
  }

  setMany(entries: readonly (readonly [id: string, value: T])[]): Promise<boolean> {
    return save(entries.map(([id, value]) => writeOf(this.format, this.keyOf(id), value)));
  }

  isSaved(id: string): boolean {
    return !pending.has(this.keyOf(id));
  }

  remove(...ids: string[]): Promise<void> {
    return removeKeys(ids.map((id) => this.keyOf(id)));
  }

  private keyOf(id: string): string {
    return fullKey(this.format, `${this.format.name}/${id}`);
  }

  private open(key: string, envelope: unknown): T | undefined {
    if (envelope === undefined) return undefined;
    const { value, isDamaged, isNewer } = openEnvelope(this.format, envelope);
    if (isNewer) noteNewer();
    if (isDamaged) {
      noteDamaged(key, textOf(envelope));
      void (value === undefined ? removeKeys([key]) : save([writeOf(this.format, key, value)]));
    }
    return isNewer ? undefined : value;
  }
}

function writeOf<T>({ version, owner, isMinor }: Format<T>, key: string, data: T): Write {
  return new Write(key, { v: version, data }, owner !== "device" && !isMinor);
}

const BYTES = v.strictObject({ base64: v.string() });

export function textOf(envelope: unknown): string {
  return JSON.stringify(envelope, (_, value) =>
    value instanceof Uint8Array ? { base64: btoa(strFromU8(value, true)) } : value,
  );
}

/** `undefined` if the text is damaged. */
export function envelopeOf(text: string): unknown {
  try {
    return JSON.parse(text, (_, value) => (v.is(BYTES, value) ? strToU8(atob(value.base64), true) : value));
  } catch {
    return undefined;
  }
}

/** By key, as a file has them. */
export async function largeTexts(holder: Holder): Promise<Record<string, string>> {
  const keys = await keysWhere((key) => belongsTo(holder, key));
  const envelopes = await envelopesAt(keys);
  return Object.fromEntries(keys.map((key, index) => [placeOf(key).key, textOf(envelopes[index])]));
}

/** In one transaction. */
export function writeLarge(
  values: readonly { format: Format<unknown>; key: string; value: unknown }[],
): Promise<boolean> {
  return save(values.map(({ format, key, value }) => writeOf(format, key, value)));
}

export async function eraseLarge(holder: Holder): Promise<void> {
  await removeKeys(await keysWhere((key) => belongsTo(holder, key)));
}
