// The one compressor. It is synchronous, so it also works while the page closes.

import { strFromU8, strToU8, Unzlib, zlibSync } from "fflate";

/** Deflate grows at most about a thousand times, so one piece unpacks to no more than 4 MiB. */
const PIECE_BYTES = 4096;

/**
 * Chats take `__` for italics and turn `--` into a dash, so a code has only letters and digits: it is base64 in which
 * this letter and a digit stand for one of `ESCAPED`. It also opens the code, as no plain base64 of zlib does.
 */
const ESCAPE = "Z";
const ESCAPED = "Z+/";

/** Compresses text into a code. It ends with a checksum, so a cut or altered code is refused, not misread. */
export function pack(text: string): string {
  const base64 = btoa(strFromU8(zlibSync(strToU8(text)), true)).replaceAll("=", "");
  return ESCAPE + base64.replace(/[Z+/]/g, (sign) => ESCAPE + ESCAPED.indexOf(sign));
}

/** Throws a `RangeError` past `mostBytes`, and another error for a damaged code. */
export function unpack(code: string, mostBytes: number): string {
  const packed = strToU8(atob(base64Of(code)), true);
  const pieces: Uint8Array[] = [];
  let size = 0;
  const inflater = new Unzlib((piece) => {
    size += piece.length;
    if (size > mostBytes) throw new RangeError();
    pieces.push(piece);
  });
  for (let offset = 0; offset < packed.length; offset += PIECE_BYTES) {
    inflater.push(packed.subarray(offset, offset + PIECE_BYTES), offset + PIECE_BYTES >= packed.length);
  }
  const bytes = new Uint8Array(size);
  pieces.reduce((offset, piece) => {
    bytes.set(piece, offset);
    return offset + piece.length;
  }, 0);
  // fflate writes the checksum but does not check it.
  if (checksumOf(zlibSync(bytes, { level: 0 })) !== checksumOf(packed)) throw new Error("a damaged code");
  return strFromU8(bytes);
}

function checksumOf(zlib: Uint8Array): string {
  return zlib.subarray(-4).join();
}

/** Earlier formats hold plain base64, in either alphabet. */
function base64Of(code: string): string {
  if (!code.startsWith(ESCAPE)) return code.replaceAll("-", "+").replaceAll("_", "/");
  return code.slice(1).replace(/Z([0-2])/g, (_, digit) => ESCAPED.charAt(Number(digit)));
}
