// The worker in the sandbox. Its first message brings a port; on that port come an image, and then requests.

import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";
import { LIMITS } from "../limits";
import type { Image, Reply, Request } from "../protocol";
import { type Call, startInterpreter } from "./interpreter";

const MEGABYTE = 2 ** 20;
const WASM_PAGE = 2 ** 16;
const NO_SPACE_LEFT = 51;
const NO_PACKAGES = JSON.stringify({ info: lock.info, packages: {} });

self.onmessage = ({ ports: [port] }: MessageEvent) => {
  if (!port) return;
  const send = (reply: Reply): void => port.postMessage(reply);
  port.onmessage = async ({ data: image }: MessageEvent<Image>) => {
    try {
      const { call, snapshot } = await start(image);
      port.onmessage = ({ data }: MessageEvent<Request>) => send(answer(call, data));
      send({ type: "ready", snapshot });
    } catch (thrown) {
      send({ type: "failed", kind: "unsupported", detail: String(thrown) });
    }
  };
};

async function start({ wasm, library, runner, snapshot }: Image): ReturnType<typeof startInterpreter> {
  // Pyodide only logs a module that the browser refuses, and then waits for ever.
  if (!snapshot) await WebAssembly.compile(wasm);
  self.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(wasm, { headers: { "content-type": "application/wasm" } })
      : new Response(library);
  limitMemory();
  const files = { createPyodideModule, indexURL: "https://python.invalid/", lockFileContents: NO_PACKAGES };
  const interpreter = await startInterpreter((options) => loadPyodide({ ...options, ...files }), runner, snapshot);
  limitFiles(interpreter.pyodide);
  return interpreter;
}

function answer(call: Call, { name, json }: Request): Reply {
  try {
    return { type: "result", json: call(name, json) };
  } catch (thrown) {
    const detail = String(thrown);
    return { type: "failed", kind: detail.includes("MemoryError") ? "memory" : "crashed", detail };
  }
}

/** Python would take 4 GB, and a phone would close the tab long before. A refusal becomes `MemoryError`. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages): number {
    if (this.buffer.byteLength + pages * WASM_PAGE > LIMITS.memoryMegabytes * MEGABYTE) throw new RangeError();
    return grow.call(this, pages);
  };
}

/** Files live in the browser's memory, outside Python's. */
function limitFiles({ FS }: PyodideAPI): void {
  const { write } = FS;
  let written = 0;
  FS.write = (stream: unknown, buffer: unknown, offset: number, length: number, ...rest: unknown[]): number => {
    written += length;
    if (written > LIMITS.fileMegabytes * MEGABYTE) throw new FS.ErrnoError(NO_SPACE_LEFT);
    return write(stream, buffer, offset, length, ...rest);
  };
}
