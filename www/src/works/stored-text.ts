// Browsers give a site about five million characters, so a long text is stored compressed. The browser's own
// compressor cannot finish while the page closes; this one is synchronous.

import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import type { Steps } from "./job";

/** The text itself, or its runs of lines, each as base64 of zlib. */
export type StoredText = string | string[];

const LONGEST_PLAIN = 20_000;
const PIECES = 32;

/** The last long text's pieces, so that a stroke on a large map compresses only the rows that it has touched. */
const lastPieces: { text: string; packed: string }[] = [];

export function* storeText(text: string): Steps<StoredText> {
  if (text.length <= LONGEST_PLAIN) return text;
  const lines = text.split("\n");
  const size = Math.ceil(lines.length / PIECES);
  const pieces: string[] = [];
  for (let index = 0; index * size < lines.length; index++) {
    const piece = lines.slice(index * size, (index + 1) * size).join("\n");
    const known = lastPieces[index];
    const packed = known?.text === piece ? known.packed : packPiece(piece);
    lastPieces[index] = { text: piece, packed };
    pieces.push(packed);
    yield index / PIECES;
  }
  return pieces;
}

/** `undefined` if it is damaged. */
export function* restoreText(stored: StoredText): Steps<string | undefined> {
  if (typeof stored === "string") return stored;
  const pieces: string[] = [];
  for (const [index, packed] of stored.entries()) {
    const text = unpackPiece(packed);
    if (text === undefined) return undefined;
    lastPieces[index] = { text, packed };
    pieces.push(text);
    yield index / stored.length;
  }
  return pieces.join("\n");
}

export function isStoredText(data: unknown): data is StoredText {
  return typeof data === "string" || (Array.isArray(data) && data.every((piece) => typeof piece === "string"));
}

function packPiece(text: string): string {
  return btoa(strFromU8(zlibSync(strToU8(text), { level: 3 }), true));
}

/** Reads either alphabet of base64. */
export function unpackPiece(base64: string): string | undefined {
  try {
    return strFromU8(unzlibSync(strToU8(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), true)));
  } catch {
    return undefined;
  }
}
