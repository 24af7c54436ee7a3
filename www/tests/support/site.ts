import { readFileSync } from "node:fs";
import type { BrowserContext, Page } from "@playwright/test";
import { PAGE_URL } from "./fixture";

/** A reserved name. The browser never looks it up: `publish` answers for it. */
export const SITE_URL = "https://school.test/astar/";

/** Serves the built file at a web address. The `problems` fixture is told of each visit, and `visit` takes that out. */
export async function publish(context: BrowserContext): Promise<void> {
  await context.route("**/*", (route) =>
    route.fulfill({ contentType: "text/html", body: readFileSync(new URL(PAGE_URL)) }),
  );
}

export async function visit(page: Page, url: string, problems: string[]): Promise<void> {
  await page.goto(url);
  await page.waitForFunction(() => "honestPath" in window);
  problems.splice(0, problems.length, ...problems.filter((problem) => !problem.startsWith(`request: ${SITE_URL}`)));
}
