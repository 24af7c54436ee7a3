import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const SOURCE = new URL("../src/", import.meta.url);
const SHARED = ["base", "engine", "python", "works", "pictures", "task", "lesson", "shell"];
const FEATURES = ["programs", "practice", "lessons", "lab", "classroom", "tasks", "start"];
/** A folder imports only from those before it, so there are no cycles. */
const LAYERS = [...SHARED, ...FEATURES.map((feature) => `features/${feature}`)];

const layerOf = (path: string) => LAYERS.findIndex((layer) => `${path}/`.startsWith(`${layer}/`));

test("imports go one way", () => {
  const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" }).map((file) => file.replaceAll("\\", "/"));
  const faults = files
    .filter((file) => file.endsWith(".ts") && file.includes("/") && !file.includes("/tests/"))
    .flatMap((file) => {
      const imports = readFileSync(new URL(file, SOURCE), "utf8").matchAll(/(?:from |import |import\()"(\.[^"]+)"/g);
      const targets = [...imports].map(([, path]) => posix.join(posix.dirname(file), path));
      return targets.filter((target) => !isAllowed(file, target)).map((target) => `${file} → ${target}`);
    });
  expect(faults).toEqual([]);
});

function isAllowed(file: string, target: string): boolean {
  // The lessons' prose lies outside `src`.
  if (target.startsWith("../")) return layerOf(file) >= 0;
  return layerOf(target) >= 0 && layerOf(target) <= layerOf(file);
}
