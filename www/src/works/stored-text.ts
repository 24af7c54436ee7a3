// Browsers give a site about five million characters, so a long text is stored compressed.

import * as v from "valibot";
import { pack, unpack } from "../base/packing";
import type { Steps } from "./job";

/** The text itself, or its runs of lines, each packed. */
export const STORED_TEXT = v.union([v.string(), v.array(v.string())]);

export type StoredText = v.InferOutput<typeof STORED_TEXT>;

/** More than any text that the lab takes. */
const MOST_BYTES = 2 ** 28;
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
    const packed = known?.text === piece ? known.packed : pack(piece);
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

/** `undefined` if it is damaged. */
export function unpackPiece(code: string): string | undefined {
  try {
    return unpack(code, MOST_BYTES);
  } catch {
    return undefined;
  }
}
