import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "@playwright/test";
import { ROOT } from "../build/paths";
import type {} from "../src/engine/api";

export const PAGE_FILE = join(ROOT, "dist/index.html");
export const LESSONS = ["#/lesson-0", "#/lesson-1", "#/lesson-2", "#/lesson-3"];

/** The built page in a process of its own, so that nobody else's garbage is collected on its time. */
export async function openTab(browser: Browser, beforeLoad?: () => void): Promise<Page> {
  // With reduced motion nothing plays by itself, and a figure makes its whole step at once.
  const tab = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    locale: "ru-RU",
    reducedMotion: "reduce",
  });
  tab.on("pageerror", (failure) => {
    throw failure;
  });
  if (beforeLoad) await tab.addInitScript(beforeLoad);
  await tab.goto(pathToFileURL(PAGE_FILE).href);
  await tab.waitForFunction(() => "honestPath" in window);
  return tab;
}
