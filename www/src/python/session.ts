import { PythonError } from "./error";
import { LIMITS } from "./limits";
import { decoded, inflated, loadKit } from "./load";
import type { Image, Kit } from "./protocol";
import { Sandbox } from "./sandbox";
import { setStatus } from "./status";

export interface CallOptions {
  seconds?: number;
}

export interface Python {
  /** Calls a function of the runner, such as `script.run`, with keyword arguments. Throws `PythonError`. */
  call<Result>(name: string, args: object, options?: CallOptions): Promise<Result>;
}

/** Long enough for the oldest phone. */
const START_SECONDS = 120;

let image: Image | undefined;
/** An interpreter that no program has touched, started ahead of need. */
let spare: Promise<Sandbox> | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Starts Python while the reader is still reading. A failure shows in `pythonStatus`. */
export function warmUp(): void {
  if (spare) return;
  const starting = start();
  spare = starting;
  starting.catch(() => {
    if (spare === starting) spare = undefined;
  });
}

/**
 * Gives `use` an interpreter of its own, which is thrown away afterwards, so one program cannot affect the next.
 * Uses wait their turn. A call after a timeout or a crash gets a fresh interpreter.
 */
export function withPython<T>(use: (python: Python) => Promise<T>, signal?: AbortSignal): Promise<T> {
  const done = queue.then(() => lend(use, signal));
  queue = done.catch(() => {});
  return new Promise((resolve, reject) => {
    const cancel = (): void => reject(new PythonError("cancelled"));
    signal?.addEventListener("abort", cancel);
    done.then(resolve, reject).finally(() => signal?.removeEventListener("abort", cancel));
  });
}

async function lend<T>(use: (python: Python) => Promise<T>, signal?: AbortSignal): Promise<T> {
  let sandbox: Sandbox | undefined;
  const close = (): void => sandbox?.close();
  const call = async <Result>(name: string, args: object, options: CallOptions = {}): Promise<Result> => {
    if (!signal?.aborted && (!sandbox || sandbox.isClosed)) sandbox = await takeSpare();
    if (!sandbox || signal?.aborted) throw new PythonError("cancelled");
    const request = { name, json: JSON.stringify(args) };
    return (await sandbox.call(request, options.seconds ?? LIMITS.seconds)) as Result;
  };
  signal?.addEventListener("abort", close);
  try {
    await loadKit();
    return await use({ call });
  } finally {
    signal?.removeEventListener("abort", close);
    close();
    if (sandbox) warmUp();
  }
}

function takeSpare(): Promise<Sandbox> {
  const taken = spare ?? start();
  spare = undefined;
  return taken;
}

async function start(): Promise<Sandbox> {
  const kit = await loadKit();
  if (!image?.snapshot) setStatus({ stage: "starting" });
  const sandbox = new Sandbox();
  const clock = setTimeout(() => sandbox.close(), START_SECONDS * 1000);
  try {
    image ??= await unpack(kit);
    const snapshot = await sandbox.start(kit.workerUrl, image);
    image.snapshot ??= snapshot;
    setStatus({ stage: "ready" });
    return sandbox;
  } catch (thrown) {
    const error = new PythonError("unsupported", thrown instanceof PythonError ? thrown.detail : String(thrown));
    setStatus({ stage: "failed", error });
    throw error;
  } finally {
    clearTimeout(clock);
  }
}

async function unpack({ wasm, library, runner }: Kit): Promise<Image> {
  return { wasm: await inflated(wasm), library: await (await decoded(library)).arrayBuffer(), runner };
}
