import { isRecord, parseJson } from "../json";
import { keysUnder, readText } from "./areas";
import { damagedTexts, unsavedTexts } from "./trouble";

const FORMAT = "honest-path-backup";
const VERSION = 1;

/** Takes one key's text, and tells whether all of it was taken. */
type Restorer = (key: string, text: string) => boolean;

/** By the part of a key before its first `/`. */
const restorers = new Map<string, Restorer>();

export function addRestorer(name: string, restorer: Restorer): void {
  restorers.set(name, restorer);
}

/** All that this browser keeps, or has failed to keep, as the text of a file. */
export function writeBackup(): string {
  const saved = keysUnder("browser", "").map((key) => [key, readText("browser", key)]);
  const values = Object.fromEntries([...saved, ...unsavedTexts(), ...damagedTexts()]);
  return `${JSON.stringify({ format: FORMAT, version: VERSION, values }, undefined, 1)}\n`;
}

export type Restored = { kind: "notBackup" } | { kind: "newer" } | { kind: "restored"; taken: number; left: number };

/** Adds a backup to what is here, and replaces nothing. */
export function restoreBackup(text: string): Restored {
  const file = parseJson(text);
  if (!isRecord(file) || file.format !== FORMAT || !isRecord(file.values)) return { kind: "notBackup" };
  if (file.version !== VERSION) return { kind: "newer" };
  const results = Object.entries(file.values).flatMap(([key, value]) => {
    const restore = restorers.get(key.split("/")[0] ?? "");
    return restore ? [typeof value === "string" && restore(key, value)] : [];
  });
  const taken = results.filter(Boolean).length;
  return { kind: "restored", taken, left: results.length - taken };
}
