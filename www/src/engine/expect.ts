// Scripts are not typed, so the API checks each option's type; the engine checks the ranges.

import { quoted } from "../base/russian";
import { InputError } from "./problems";

export function expectOneOf<T extends string>(value: T | undefined, known: readonly T[], role: string): T | undefined {
  if (value == null || known.includes(value)) return value ?? undefined;
  const names = known.map((name) => `"${name}"`);
  throw new InputError(
    `${role} бывает ${names.slice(0, -1).join(", ")} или ${names.at(-1)}, а получено ${quoted(String(value))}.`,
  );
}

export function expect<T>(value: T, type: "string" | "number" | "boolean", role: string): T {
  if (typeof value === type) return value;
  const wanted = { string: "нужна строка", number: "нужно число", boolean: "нужно true или false" }[type];
  throw new InputError(`${role}: ${wanted}, а получено ${quoted(String(value))}.`);
}
