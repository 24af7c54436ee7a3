// Finds a browser for the tests, installs one where it can, and otherwise says what to install.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { findChromium } from "./chromium";
import { WWW } from "./paths";

const ADVICE = `the browser tests need Chromium, Chrome or Edge, and none could be found or installed. Install one:
  Debian   sudo apt install chromium
  Ubuntu   sudo snap install chromium
  Fedora   sudo dnf install chromium
  macOS    brew install --cask google-chrome
  Windows  winget install Google.Chrome
or set CHROMIUM to the full path of one that you have.`;

function succeeds(program: string, ...options: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(program, options, { stdio: "inherit", env }).status === 0;
}

function installWithApt(): string | undefined {
  if (process.getuid?.() !== 0 || spawnSync("apt-get", ["--version"]).status !== 0) return undefined;
  console.log("Installing Chromium with apt");
  // One unreachable source fails the update, though the others may well have the package.
  succeeds("apt-get", "update");
  const packages = ["chromium", "fonts-dejavu-core", "fonts-liberation"];
  return succeeds("apt-get", "install", "--yes", "--no-install-recommends", ...packages) ? findChromium() : undefined;
}

function download(): string | undefined {
  console.log("Downloading Playwright's Chromium");
  const playwright = join(WWW, "node_modules/playwright-core/cli.js");
  return succeeds(process.execPath, playwright, "install", "--no-shell", "chromium") ? findChromium() : undefined;
}

try {
  const browser = findChromium() ?? installWithApt() ?? download();
  if (!browser) throw new Error(ADVICE);
  console.log(`Using ${browser}`);
} catch (failure) {
  console.error(`error: ${failure instanceof Error ? failure.message : failure}`);
  process.exitCode = 1;
}
