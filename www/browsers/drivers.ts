// The oldest browsers that the page is built for: where each comes from, and how it is started.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { installWithApt, succeeds } from "../build/apt";
import { startChromium } from "./playwright";
import type { Session } from "./session";
import { startDriver } from "./webdriver";

const CACHE = process.env.HONEST_PATH_TOOLS ?? "";

export const BROWSERS: Record<string, () => Promise<Session>> = {
  chromium: () => startChromium(chromium109()),
  firefox() {
    const folder = firefox115();
    const options = {
      binary: join(folder, "FirefoxApp/firefox"),
      args: ["-headless"],
      prefs: { "ui.prefersReducedMotion": 1 },
    };
    return startDriver((port) => [join(folder, "geckodriver"), "--port", String(port)], {
      "moz:firefoxOptions": options,
    });
  },
  webkit() {
    const isThere = ["WebKitWebDriver", "xvfb-run"].every((program) => !spawnSync(program, ["--help"]).error);
    if (!isThere && !installWithApt("webkit2gtk-driver", "xvfb", "xauth")) {
      throw new Error("WebKitGTK is missing: on Debian, `apt install webkit2gtk-driver xvfb xauth`");
    }
    // Without options the driver starts its own MiniBrowser.
    return startDriver(
      (port) => ["xvfb-run", "-a", "-s", "-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`],
      {},
    );
  },
};

/** No distribution keeps this version, and an npm package for Linux servers does. */
function chromium109(): string {
  const folder = join(CACHE, "chromium-109");
  const program = join(folder, "chromium");
  if (existsSync(program)) return program;
  if (
    !succeeds("npm", "install", "--prefix", folder, "--ignore-scripts", "--no-audit", "@sparticuz/chromium@109.0.6")
  ) {
    throw new Error("Chromium 109 could not be installed: see above");
  }
  const packed = readFileSync(join(folder, "node_modules/@sparticuz/chromium/bin/chromium.br"));
  writeFileSync(program, brotliDecompressSync(packed), { mode: 0o755 });
  return program;
}

function firefox115(): string {
  const folder = join(CACHE, "firefox-115");
  const options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix", folder];
  if (
    !existsSync(join(folder, "bin/geckodriver")) &&
    !succeeds("micromamba", "create", ...options, "firefox=115", "geckodriver")
  ) {
    throw new Error("Firefox 115 comes from conda-forge, and needs `micromamba` on PATH");
  }
  if (spawnSync(join(folder, "bin/FirefoxApp/firefox"), ["--version"]).status !== 0) {
    installWithApt("libdbus-glib-1-2", "libgtk-3-0", "libasound2");
  }
  return join(folder, "bin");
}
