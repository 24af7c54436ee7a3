// Runs the main jobs in the browsers that its arguments name, or in all, and leaves a screenshot of each job.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GENERATED } from "../build/paths";
import { BROWSERS } from "./drivers";
import { JOBS } from "./jobs";
import type { Session } from "./session";
import { fromFile, inFrame, type Open } from "./sites";

const SCREENSHOTS = join(GENERATED, "browsers/screenshots");

async function runJobs(title: string, session: Session, open: Open): Promise<void> {
  console.log(`==> ${title}: ${await session.evaluate(() => navigator.userAgent)}`);
  for (const [name, job] of Object.entries(JOBS)) {
    try {
      await job(session, open);
      const notice = await session.evaluate(() => document.querySelector(".site-notice")?.textContent);
      if (notice) throw new Error(notice);
      console.log(`  ok      ${name}`);
    } catch (failure) {
      fail(`  FAILED  ${name}`, failure);
    }
    writeFileSync(join(SCREENSHOTS, `${`${title} ${name}`.replace(/\W+/g, "-")}.png`), await session.screenshot());
  }
}

function fail(what: string, failure: unknown): void {
  console.error(`${what}: ${failure instanceof Error ? failure.message : failure}`);
  process.exitCode = 1;
}

mkdirSync(SCREENSHOTS, { recursive: true });
for (const browser of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS)) {
  let session: Session | undefined;
  try {
    session = await BROWSERS[browser]?.();
    if (!session) throw new Error(`there is no such browser, only ${Object.keys(BROWSERS).join(", ")}`);
    await runJobs(`${browser}, from a file`, session, fromFile(session));
    await runJobs(`${browser}, in a frame`, session, await inFrame(session));
  } catch (failure) {
    fail(browser, failure);
  } finally {
    await session?.close();
  }
}
console.log(`The screenshots are in ${SCREENSHOTS}`);
