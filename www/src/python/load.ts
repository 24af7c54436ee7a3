import { bytes, stamp } from "astar-python";
import startProgramsWasm from "programs-wasm";
import { inflateWasm } from "../base/inflate";
import { hasWebAddress } from "../base/router";
import { PythonError } from "./error";
import type { Kit } from "./protocol";
import { setStatus } from "./status";

declare global {
  interface Window {
    /** All of python.js is this one function, so that its text can go into an offline copy. */
    honestPathPython?: () => Kit;
  }
}

export const KIT_ADDRESS = `python.js?${stamp}`;

let loading: Promise<Kit> | undefined;

/** Loads python.js once, and starts "programs-wasm". After a failure the next call tries again. */
export function loadKit(): Promise<Kit> {
  loading ??= load().catch((thrown) => {
    const error = thrown instanceof PythonError ? thrown : new PythonError("missing", String(thrown));
    loading = undefined;
    setStatus({ stage: "failed", error });
    throw error;
  });
  return loading;
}

/** The text of python.js. From `file://` it cannot be fetched. */
export async function kitScript(): Promise<string> {
  await loadKit();
  return `window.honestPathPython = ${window.honestPathPython};`;
}

async function load(): Promise<Kit> {
  setStatus({ stage: "loading" });
  if (!window.honestPathPython) await (hasWebAddress() ? runFetched() : runFromDisk());
  const kit = window.honestPathPython?.();
  if (!kit) throw new PythonError("missing");
  if (kit.stamp !== stamp) {
    window.honestPathPython = undefined;
    throw new PythonError("outdated");
  }
  await startProgramsWasm({ module_or_path: await inflated(kit.programs) });
  setStatus({ stage: "idle" });
  return kit;
}

export async function decoded(base64: string): Promise<Blob> {
  return (await fetch(`data:;base64,${base64}`)).blob();
}

export async function inflated(base64: string): Promise<ArrayBuffer> {
  return inflateWasm(await decoded(base64));
}

function runFromDisk(): Promise<unknown> {
  const script = Object.assign(document.createElement("script"), { src: KIT_ADDRESS });
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(script, { onload, onerror }));
  }).finally(() => script.remove());
}

/** A script element would tell nothing of its progress. */
async function runFetched(): Promise<void> {
  const { ok, body, headers } = await fetch(KIT_ADDRESS);
  // Some hosts answer any unknown address with a page.
  if (!ok || !body || headers.get("content-type")?.includes("html")) throw new PythonError("missing");
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next): void {
      received += chunk.length;
      setStatus({ stage: "loading", share: Math.min(received / bytes, 1) });
      next.enqueue(chunk);
    },
  });
  const text = await new Response(body.pipeThrough(counter)).text();
  document.head.appendChild(Object.assign(document.createElement("script"), { text })).remove();
}
