import { test as base, type Download, expect, type Page } from "@playwright/test";

export const PAGE_URL = new URL("../../../dist/index.html", import.meta.url).href;
const PYTHON_URL = new URL("python.js", PAGE_URL).href;

function isOwn(url: string): boolean {
  return [PAGE_URL, PYTHON_URL].includes(url.split(/[?#]/)[0]) || /^(data|blob):/.test(url);
}

/**
 * Fails on a console error, an uncaught exception or a request for anything but the page and python.js, in any tab.
 * A test that provokes one on purpose takes it out: `expect(problems.splice(0)).toEqual([…])`.
 */
export const test = base.extend<{ problems: string[] }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  problems: async ({}, use) => {
    const problems: string[] = [];
    await use(problems);
    expect(problems, "errors and network requests").toEqual([]);
  },
  context: async ({ context, problems }, use) => {
    // A worker would outlive the routes that stand for a site. The offline test has a real one.
    await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serviceWorker"));
    context.on("console", (message) => {
      if (message.type() === "error") problems.push(`console error: ${message.text()}`);
    });
    context.on("weberror", (failure) => problems.push(`page error: ${failure.error().stack || failure.error()}`));
    context.on("request", (request) => {
      if (!isOwn(request.url())) problems.push(`request: ${request.url()}`);
    });
    context.on("page", (page) => page.on("websocket", (socket) => problems.push(`request: ${socket.url()}`)));
    await use(context);
  },
});

/** Opens the built file as a double click would, at an address such as "#/lesson-1", and waits until it is built. */
export async function openAsGiven(page: Page, address = ""): Promise<void> {
  // Within one document `goto` may end before the page has heard of the new address.
  await page.evaluate(
    (url) => {
      if (location.href === url) return;
      window.turned = new Promise((resolve) => addEventListener("hashchange", () => resolve(null), { once: true }));
    },
    new URL(PAGE_URL + address).href,
  );
  await page.goto(PAGE_URL + address);
  await page.evaluate(() => window.turned);
  await page.waitForFunction(() => "honestPath" in window && !document.querySelector(".unbuilt"));
}

/** The same, but a lesson's article opens whole. */
export async function open(page: Page, address = ""): Promise<void> {
  const isArticle = address.startsWith("#/lesson-") && !/[?&](present|notes|all)\b/.test(address);
  await openAsGiven(page, isArticle ? `${address}${address.includes("?") ? "&" : "?"}all` : address);
}

/** For a step that needs Chromium's own protocol: a finger, a PDF, a download, or motion switched on. */
export function skipWithoutChromium(): void {
  test.skip(test.info().project.use.browserName === "firefox", "needs Chromium's protocol");
}

/** The file that `press` has the page save. */
export async function downloaded(page: Page, press: () => Promise<unknown>): Promise<Download> {
  skipWithoutChromium();
  const [download] = await Promise.all([page.waitForEvent("download"), press()]);
  return download;
}
