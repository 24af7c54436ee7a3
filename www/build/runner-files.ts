import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The text of each file of the runner, by a path such as `runner/host.py`. */
export function runnerFiles(www: string): Record<string, string> {
  const folder = join(www, "src/python/runner");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".py"));
  return Object.fromEntries(
    files.sort().map((file) => [`runner/${file.replaceAll("\\", "/")}`, readFileSync(join(folder, file), "utf8")]),
  );
}
