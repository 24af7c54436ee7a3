// The service worker. It only reads: the page decides what is cached. Other pages of the site pass it by.

import { cacheOf, pageAddress } from "./address";

/** A network that is this slow to answer counts as none. */
const PATIENCE_MS = 4000;

// The page's own types know nothing of a worker's.
declare const registration: ServiceWorkerRegistration;
declare function skipWaiting(): Promise<void>;
type FetchEvent = Event & { request: Request; respondWith(response: Promise<Response>): void };

const page = pageAddress(registration.scope);

/** The network's copy comes first, so that whoever is online has the newest build. */
async function openPage(request: Request): Promise<Response> {
  const cached = await (await cacheOf(page)).match(page);
  if (!cached) return fetch(request);
  const fresh = fetch(request).then((response) => (response.status < 500 ? response : cached));
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, cached));
  return Promise.race([fresh.catch(() => cached), late]);
}

/** Its address names the build, so a cached one is never stale. */
async function openPython(request: Request): Promise<Response> {
  return (await (await cacheOf(page)).match(request.url)) ?? fetch(request);
}

addEventListener("install", () => void skipWaiting());
addEventListener("fetch", (event) => {
  const { request } = event as FetchEvent;
  const isPage = request.mode === "navigate" && pageAddress(request.url) === page;
  const isPython = pageAddress(request.url) === new URL("python.js", page).href;
  if (isPage || isPython) (event as FetchEvent).respondWith((isPage ? openPage : openPython)(request));
});
