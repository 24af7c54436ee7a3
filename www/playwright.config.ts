import { defineConfig } from "@playwright/test";
import { findHeadlessShell, launchOptions } from "./build/chromium";
import { LAPTOP } from "./tests/support/screens";

/** The path of a stock Firefox to drive, through WebDriver BiDi, in place of Chromium. */
const FIREFOX = process.env.FIREFOX;
const FIREFOX_PREFERENCES = {
  "ui.prefersReducedMotion": 1,
  // The driver's keys and clicks do not reach a frame that has a process of its own.
  "fission.autostart": false,
  "fission.webContentIsolationStrategy": 0,
};

export default defineConfig({
  testDir: ".",
  testIgnore: ["node_modules/**", "generated/**"],
  testMatch: "*.spec.ts",
  fullyParallel: true,
  workers: "100%",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // No test measures speed, so a busy machine should not fail one.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    ...LAPTOP,
    locale: "ru-RU",
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    ...(FIREFOX
      ? {
          browserName: "firefox",
          channel: "moz-firefox",
          launchOptions: { executablePath: FIREFOX, firefoxUserPrefs: FIREFOX_PREFERENCES },
        }
      : { launchOptions: launchOptions(findHeadlessShell()) }),
  },
});
