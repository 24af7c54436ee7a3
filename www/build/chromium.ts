import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";

const WINDOWS = process.platform === "win32";
export const HEADLESS_SHELL = "chromium-headless-shell";
const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "microsoft-edge"];

/** Without these Chromium calls home at every start. */
const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

export function launchOptions(executablePath = findChromium()): LaunchOptions {
  return { executablePath, args: QUIET_FLAGS };
}

/** Chromium without its windows opens a tab for a third of the work, and every test opens one. `CHROMIUM` outranks it. */
export function findHeadlessShell(): string | undefined {
  return process.env.CHROMIUM ? undefined : onPath(HEADLESS_SHELL).find(works);
}

/** `CHROMIUM` if it is set; otherwise the first browser on PATH, in a usual place, or downloaded by Playwright. */
export function findChromium(): string | undefined {
  const chosen = process.env.CHROMIUM;
  if (!chosen) return [...NAMES.flatMap(onPath), ...usualPlaces(), chromium.executablePath()].find(works);
  const found = [chosen, ...onPath(chosen)].find(existsSync);
  if (!found) throw new Error(`CHROMIUM is set to ${chosen}, but there is no such program`);
  return found;
}

function onPath(name: string): string[] {
  return (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, WINDOWS ? `${name}.exe` : name));
}

function usualPlaces(): string[] {
  if (WINDOWS) {
    const programs = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];
    const folders = ["ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"].flatMap((name) => process.env[name] ?? []);
    return programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  }
  const applications = ["Chromium", "Google Chrome", "Microsoft Edge"].flatMap((name) =>
    ["/", homedir()].map((folder) => join(folder, `Applications/${name}.app/Contents/MacOS/${name}`)),
  );
  return [...applications, "/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge"];
}

/** Ubuntu's package may be a stub that only asks for a snap. On Windows, `--version` would open a window. */
function works(program: string): boolean {
  return existsSync(program) && (WINDOWS || spawnSync(program, ["--version"]).status === 0);
}
