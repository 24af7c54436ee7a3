/** The element of the unpacked script, whose property `wasm` holds the engine. */
export const SCRIPT_ID = "unpacked";

/** Takes that element off the page, and gives the engine's bytes. */
export function takeWasm(): ArrayBuffer {
  const script = document.getElementById(SCRIPT_ID) as HTMLScriptElement & { wasm: ArrayBuffer };
  script.remove();
  return script.wasm;
}

/** While the page is starting, the message for browsers that cannot start it stays hidden. */
export function showStarting(isStarting: boolean): void {
  const app = document.getElementById("app");
  if (isStarting) app?.setAttribute("aria-busy", "true");
  else app?.removeAttribute("aria-busy");
}

export function showStartFailure(cause: unknown): void {
  showStarting(false);
  document.querySelector(".startup-failure")?.setAttribute("role", "alert");
  console.warn(cause);
}

/** Gives the browser a turn. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
