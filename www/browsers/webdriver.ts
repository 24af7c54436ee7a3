// As much of the W3C WebDriver protocol as the jobs need. Playwright drives only its own builds of these browsers.

import { setTimeout as sleep } from "node:timers/promises";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const PATIENCE_MS = 60_000;

export const KEYS = { enter: "\uE007", pageDown: "\uE00F" };

export class Session {
  private constructor(private readonly url: string) {}

  /** Waits for the driver on this port to come up. */
  static async open(port: number, capabilities: object): Promise<Session> {
    const driver = `http://127.0.0.1:${port}`;
    await until("the driver's start", () => fetch(`${driver}/status`).then(Boolean, () => false));
    const { sessionId } = await call<{ sessionId: string }>("POST", `${driver}/session`, {
      capabilities: { alwaysMatch: { ...capabilities, timeouts: { script: 3 * PATIENCE_MS } } },
    });
    return new Session(`${driver}/session/${sessionId}`);
  }

  async goTo(url: string): Promise<void> {
    await this.post("url", { url });
  }

  async reload(): Promise<void> {
    await this.post("refresh", {});
  }

  async resize(width: number, height: number): Promise<void> {
    await this.post("window/rect", { width, height });
  }

  /** Runs a function in the page. It can use nothing from around it but its argument. */
  evaluate<Argument, Value>(script: (argument: Argument) => Value, argument?: Argument): Promise<Awaited<Value>> {
    return this.post("execute/sync", { script: `return (${script})(arguments[0])`, args: [argument ?? null] });
  }

  async waitFor(selector: string): Promise<void> {
    await until(selector, () => this.evaluate((selector) => document.querySelector(selector) !== null, selector));
  }

  async click(selector: string): Promise<void> {
    await this.post(`${await this.find(selector)}/click`, {});
  }

  async type(selector: string, text: string): Promise<void> {
    const element = await this.find(selector);
    await this.post(`${element}/clear`, {});
    await this.post(`${element}/value`, { text });
  }

  async press(key: string): Promise<void> {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: key }));
    await this.post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await call<string>("GET", `${this.url}/screenshot`), "base64");
  }

  async close(): Promise<void> {
    await call("DELETE", this.url);
  }

  private async find(selector: string): Promise<string> {
    await this.waitFor(selector);
    const found = await this.post<Record<string, string>>("element", { using: "css selector", value: selector });
    return `element/${found[ELEMENT]}`;
  }

  private post<Value>(path: string, body: object): Promise<Value> {
    return call("POST", `${this.url}/${path}`, body);
  }
}

export async function until(what: string, isDone: () => Promise<boolean>): Promise<void> {
  for (const started = Date.now(); !(await isDone()); await sleep(100)) {
    if (Date.now() - started > PATIENCE_MS) throw new Error(`waited in vain for ${what}`);
  }
}

async function call<Value>(method: string, url: string, body?: object): Promise<Value> {
  const response = await fetch(url, {
    method,
    headers: { "content-type": "application/json" },
    body: body && JSON.stringify(body),
  });
  const { value } = (await response.json()) as { value: Value };
  if (!response.ok) throw new Error((value as { message: string }).message);
  return value;
}
