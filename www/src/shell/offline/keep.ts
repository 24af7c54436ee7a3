// Keeps a hosted copy for use without a network. What is cached is the very build that is running, and its Python goes
// in first, so the cache never holds a page with another build's Python.

import { pristineCopy } from "../../base/pristine";
import { KIT_ADDRESS, kitScript } from "../../python/load";
import { cacheOf, pageAddress } from "./address";

export type OfflineCopy = "page" | "page and Python";

/** Rejects if the host has no worker, or the browser allows none. */
export async function registerWorker(): Promise<void> {
  const page = pageAddress(location.href);
  const registration = await navigator.serviceWorker.register("honest-path-worker.js", { scope: page });
  // With no network the check for a newer worker fails, and the one that is here serves.
  if (!registration.active) await navigator.serviceWorker.ready;
  // An installed app starts at its folder's address.
  if (!page.endsWith("/")) return;
  for (const [rel, href] of Object.entries({ manifest: "manifest.webmanifest", "apple-touch-icon": "icon-192.png" })) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
}

/** Python is kept once it has been used here, in this build or an earlier one. If it cannot be had, the old pair stays. */
export async function keepCopy(isPythonInUse: boolean): Promise<OfflineCopy> {
  const page = pageAddress(location.href);
  const python = new URL(KIT_ADDRESS, page).href;
  const cache = await cacheOf(page);
  const pythons = (await cache.keys()).map(({ url }) => url).filter((url) => url !== page);
  const keepsPython = isPythonInUse || pythons.length > 0;
  if (keepsPython && !pythons.includes(python))
    await cache.put(python, responseOf(await kitScript(), "text/javascript"));
  await cache.put(page, responseOf(pristineCopy(), "text/html"));
  await Promise.all(pythons.filter((url) => url !== python).map((url) => cache.delete(url)));
  return keepsPython ? "page and Python" : "page";
}

function responseOf(text: string, type: string): Response {
  return new Response(text, { headers: { "content-type": `${type}; charset=utf-8` } });
}
