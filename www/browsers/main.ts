// Runs the main jobs in the browsers that its arguments name, and leaves a screenshot of each job.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GENERATED } from "../build/paths";
import { DRIVERS, withBrowser } from "./drivers";
import { JOBS } from "./jobs";
import type { Session } from "./webdriver";

const SCREENSHOTS = join(GENERATED, "browsers/screenshots");

/** Tells how many failed. */
async function runJobs(browser: string, session: Session): Promise<number> {
  console.log(`==> ${await session.evaluate(() => navigator.userAgent)}`);
  await session.resize(1280, 900);
  let failed = 0;
  for (const [name, job] of Object.entries(JOBS)) {
    try {
      await job(session);
      const notice = await session.evaluate(() => document.querySelector(".site-notice")?.textContent);
      if (notice) throw new Error(notice);
      console.log(`  ok      ${name}`);
    } catch (failure) {
      failed++;
      console.log(`  FAILED  ${name}: ${failure instanceof Error ? failure.message : failure}`);
    }
    writeFileSync(join(SCREENSHOTS, `${browser}-${name.replace(/\W+/g, "-")}.png`), await session.screenshot());
  }
  return failed;
}

mkdirSync(SCREENSHOTS, { recursive: true });
for (const [browser, driver] of Object.entries(DRIVERS).filter(([name]) => process.argv.includes(name))) {
  try {
    const failed = await withBrowser(driver, (session) => runJobs(browser, session));
    console.log(`${browser}: ${Object.keys(JOBS).length - failed} passed, ${failed} failed`);
    if (failed > 0) process.exitCode = 1;
  } catch (failure) {
    console.error(`error: ${failure instanceof Error ? failure.message : failure}`);
    process.exitCode = 1;
  }
}
console.log(`The screenshots are in ${SCREENSHOTS}`);
