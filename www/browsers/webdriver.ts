// As much of the W3C WebDriver protocol as the jobs need. Playwright drives only its own builds of Firefox and WebKit.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { type Key, PATIENCE_MS, type Session, until, waitFor } from "./session";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const KEYS: Record<Key, string> = { Enter: "\uE007", PageDown: "\uE00F" };

/** Starts a driver and its browser. Closing the session stops both. */
export async function startDriver(
  command: (port: number) => [string, ...string[]],
  capabilities: object,
): Promise<Session> {
  const port = await freePort();
  const [program, ...options] = command(port);
  // In a group of its own, so that the X server and the browser stop with it.
  const { pid } = spawn(program, options, { stdio: "ignore", detached: true });
  const stop = (): void => void (pid && process.kill(process.platform === "win32" ? pid : -pid));
  try {
    const driver = `http://127.0.0.1:${port}`;
    await until("the driver's start", () => fetch(`${driver}/status`).then(Boolean, () => false));
    const { sessionId } = await call<{ sessionId: string }>("POST", `${driver}/session`, {
      capabilities: { alwaysMatch: { ...capabilities, timeouts: { script: 2 * PATIENCE_MS } } },
    });
    const url = `${driver}/session/${sessionId}`;
    await call("POST", `${url}/window/rect`, { width: 1280, height: 900 });
    return sessionAt(url, stop);
  } catch (failure) {
    stop();
    throw failure;
  }
}

function sessionAt(url: string, stop: () => void): Session {
  const post = <Value>(path: string, body: object = {}): Promise<Value> => call("POST", `${url}/${path}`, body);
  const find = async (selector: string): Promise<string> => {
    await waitFor(session, selector);
    const found = await post<Record<string, string>>("element", { using: "css selector", value: selector });
    return `element/${found[ELEMENT]}`;
  };
  const session: Session = {
    goTo: (url) => post("url", { url }),
    enterFrame: () => post("frame", { id: 0 }),
    evaluate: (script, argument) =>
      post("execute/sync", { script: `return (${script})(arguments[0])`, args: [argument ?? null] }),
    click: async (selector) => post(`${await find(selector)}/click`),
    async type(selector, text): Promise<void> {
      const element = await find(selector);
      // In a frame on another origin WebKit gives a field the focus only after a click.
      await post(`${element}/click`);
      await post(`${element}/clear`);
      await post(`${element}/value`, { text });
    },
    press(key): Promise<void> {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] }));
      return post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    screenshot: async () => Buffer.from(await call<string>("GET", `${url}/screenshot`), "base64"),
    close: () => call<void>("DELETE", url).finally(stop),
  };
  return session;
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

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
