// The only script that stands in index.html as it is. The engine and the rest of the script are packed with xz, which
// makes the file a quarter smaller than a server's gzip would.

import packed, { wasmLength } from "astar-packed";
import { XzReadableStream } from "xz-decompress";
import { nextTask, SCRIPT_ID, showStartFailure, showStarting } from "./base/startup";

/** Pieces are 64 KB. After this many the browser gets a turn. */
const PIECES_A_TASK = 8;

async function unpack(): Promise<Blob> {
  const reader = new XzReadableStream(new Blob([packed]).stream()).getReader();
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    if (pieces.push(piece.value as Uint8Array<ArrayBuffer>) % PIECES_A_TASK === 0) await nextTask();
  }
  return new Blob(pieces);
}

async function start(): Promise<void> {
  showStarting(true);
  const content = await unpack();
  const [wasm, text] = await Promise.all([
    content.slice(0, wasmLength).arrayBuffer(),
    content.slice(wasmLength).text(),
  ]);
  // An inline script, so a host's Content Security Policy need allow no more than it does for this one.
  document.head.append(Object.assign(document.createElement("script"), { id: SCRIPT_ID, type: "module", text, wasm }));
}

start().catch(showStartFailure);
