// What the jobs ask of a browser, whoever drives it.

import { setTimeout as sleep } from "node:timers/promises";

export const PATIENCE_MS = 90_000;

export type Key = "Enter" | "PageDown";

export interface Session {
  goTo(url: string): Promise<void>;
  /** From now until the next `goTo`, everything happens in the page's first frame. */
  enterFrame(): Promise<void>;
  /** Runs a function in the page. It can use nothing from around it but its argument. */
  evaluate<Argument, Value>(script: (argument: Argument) => Value, argument?: Argument): Promise<Awaited<Value>>;
  click(selector: string): Promise<void>;
  type(selector: string, text: string): Promise<void>;
  press(key: Key): Promise<void>;
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

export async function until(what: string, isDone: () => Promise<boolean>): Promise<void> {
  for (const started = Date.now(); !(await isDone()); await sleep(100)) {
    if (Date.now() - started > PATIENCE_MS) throw new Error(`waited in vain for ${what}`);
  }
}

export function waitFor(session: Session, selector: string): Promise<void> {
  return until(selector, () => session.evaluate((selector) => document.querySelector(selector) !== null, selector));
}
