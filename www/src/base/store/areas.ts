/** `browser` is shared by all tabs and outlives them; `tab` survives only that tab's reloads. */
export type Area = "browser" | "tab";

const PREFIX = "honest-path:";

/** Throws where the browser refuses storage. */
function storageOf(area: Area): Storage {
  return area === "browser" ? localStorage : sessionStorage;
}

export function readText(area: Area, key: string): string | undefined {
  try {
    return storageOf(area).getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` removes the key. Tells whether the browser took the change. */
export function writeText(area: Area, key: string, text: string | undefined): boolean {
  try {
    if (text === undefined) storageOf(area).removeItem(PREFIX + key);
    else storageOf(area).setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

export function keysUnder(area: Area, start: string): string[] {
  try {
    const keys = Object.keys(storageOf(area)).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
