// The two ways in which a job meets the page.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../build/paths";
import { type Session, until } from "./session";

/** Loads the page afresh at an address such as `lesson-1?all`, and waits until it is built. */
export type Open = (address: string) => Promise<void>;

const DIST = join(ROOT, "dist");
/** The least with which work is kept. */
const SANDBOX = "allow-scripts allow-same-origin";

export function fromFile(session: Session): Open {
  return async (address) => {
    await session.goTo("about:blank");
    await session.goTo(`${pathToFileURL(join(DIST, "index.html"))}#/${address}`);
    await untilBuilt(session);
  };
}

/** As an LMS shows it: in a sandboxed frame of a page on another origin. */
export async function inFrame(session: Session): Promise<Open> {
  const site = await serve(({ url = "" }, response) => {
    const [name, type] = url.includes("python.js") ? ["python.js", "text/javascript"] : ["index.html", "text/html"];
    response.writeHead(200, { "content-type": type }).end(readFileSync(join(DIST, name)));
  });
  let shown = "";
  const host = await serve((_, response) => {
    const frame = `<iframe sandbox="${SANDBOX}" src="${site}#/${shown}" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0">`;
    response.writeHead(200, { "content-type": "text/html" }).end(`<!doctype html>${frame}</iframe>`);
  });
  return async (address) => {
    shown = address;
    await session.goTo("about:blank");
    await session.goTo(host);
    await session.enterFrame();
    await untilBuilt(session);
  };
}

async function serve(answer: RequestListener): Promise<string> {
  const server = createServer(answer).listen(0, "127.0.0.1").unref();
  await once(server, "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

function untilBuilt(session: Session): Promise<void> {
  return until("the page", () => session.evaluate(() => "honestPath" in window && !document.querySelector(".unbuilt")));
}
