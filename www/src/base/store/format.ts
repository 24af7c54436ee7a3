import * as v from "valibot";
import type { Area } from "./areas";

/** A `person`'s values change with the open person. The `teacher`'s have a file of their own; the `device`'s have none. */
export type Owner = "person" | "teacher" | "device";

interface Checked<T> {
  schema: v.GenericSchema<unknown, T>;
  /** The value while nothing is stored, and in place of one that fails the schema. */
  empty: NoInfer<T>;
  /** Turns the JSON of an earlier version into what the schema takes. */
  upgrade?(data: unknown, version: number): unknown;
}

interface Salvaged<T> {
  /**
   * Takes any JSON of this or an earlier version, or `undefined` for nothing, and keeps what is sound in it.
   * It calls `lose` if it has had to drop something.
   */
  revive(data: unknown, version: number, lose: () => void): T;
}

/** Ends the name of a document that was kept beside the one here. */
export const FROM_FILE = " (из файла)";

/** How a list keeps both of two documents that have one id. */
export interface Copies<T> {
  /** The same for two values that are one document, also after `rename`. */
  fingerprint(value: T): string;
  rename(value: T): T;
}

export type Format<T> = (Checked<T> | Salvaged<T>) & {
  name: string;
  version: number;
  /** `browser` by default. */
  area?: Area;
  /** `person` by default. */
  owner?: Owner;
  /** A place or a setting, which nobody would call her work. */
  isMinor?: boolean;
  /** What a message calls it. */
  title?: string | { of(id: string, value: T): string }["of"];
  /** The union of the value that is here and one from another copy of the work. */
  merge?(own: T, restored: T): T;
  copies?: Copies<T>;
};

/** The formats that outlive a tab. */
const formats = new Map<string, Format<unknown>>();

export function addFormat<T>(format: Format<T>): void {
  if (format.area !== "tab") formats.set(format.name, format as Format<unknown>);
}

/** A key is a format's name and, in a list, `/` and an id. */
export function formatOf(key: string): Format<unknown> | undefined {
  return formats.get(key.split("/")[0] ?? "");
}

export function titleOf<T>({ name, title = "другие записи" }: Format<T>, key: string, value: T): string {
  return typeof title === "string" ? title : title(key.slice(name.length + 1), value);
}

export const ENVELOPE = v.object({ v: v.number(), data: v.optional(v.unknown()) });

export interface Opened<T> {
  value: T;
  isDamaged: boolean;
  /** It was stored by a later release. */
  isNewer: boolean;
}

export function emptyOf<T>(format: Format<T>): T {
  return "schema" in format ? format.empty : format.revive(undefined, format.version, () => {});
}

/** Takes anything that should be `{ v, data }`. */
export function openEnvelope<T>(format: Format<T>, envelope: unknown): Opened<T> {
  if (!v.is(ENVELOPE, envelope)) return { value: emptyOf(format), isDamaged: true, isNewer: false };
  if (envelope.v > format.version) return { value: emptyOf(format), isDamaged: false, isNewer: true };
  let isDamaged = false;
  const value = revive(format, envelope.data, envelope.v, () => {
    isDamaged = true;
  });
  return { value, isDamaged, isNewer: false };
}

function revive<T>(format: Format<T>, data: unknown, version: number, lose: () => void): T {
  if (!("schema" in format)) return format.revive(data, version, lose);
  if (data === undefined) return format.empty;
  const current = version < format.version && format.upgrade ? format.upgrade(data, version) : data;
  const result = v.safeParse(format.schema, current);
  if (!result.success) lose();
  return result.success ? result.output : format.empty;
}

export function spell<T>({ version }: Format<T>, data: T): string {
  return JSON.stringify({ v: version, data });
}
