// Finds a browser for the tests, installs one where it can, and otherwise says what to install.

import { join } from "node:path";
import { installWithApt, succeeds } from "./apt";
import { findChromium, findHeadlessShell, HEADLESS_SHELL } from "./chromium";
import { WWW } from "./paths";

const ADVICE = `the browser tests need Chromium, Chrome or Edge, and none could be found or installed. Install one:
  Debian   sudo apt install chromium
  Ubuntu   sudo snap install chromium
  Fedora   sudo dnf install chromium
  macOS    brew install --cask google-chrome
  Windows  winget install Google.Chrome
or set CHROMIUM to the full path of one that you have.`;

function install(): string | undefined {
  return installWithApt("chromium", "fonts-dejavu-core", "fonts-liberation") ? findChromium() : undefined;
}

function download(): string | undefined {
  console.log("Downloading Playwright's Chromium");
  const playwright = join(WWW, "node_modules/playwright-core/cli.js");
  return succeeds(process.execPath, playwright, "install", "--no-shell", "chromium") ? findChromium() : undefined;
}

try {
  const browser = findChromium() ?? install() ?? download();
  if (!browser) throw new Error(ADVICE);
  if (!process.env.CHROMIUM && !findHeadlessShell()) installWithApt(HEADLESS_SHELL);
  console.log(`Using ${findHeadlessShell() ?? browser}`);
} catch (failure) {
  console.error(`error: ${failure instanceof Error ? failure.message : failure}`);
  process.exitCode = 1;
}
