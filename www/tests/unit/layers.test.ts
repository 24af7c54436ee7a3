import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const SOURCE = new URL("../../src/", import.meta.url);
/** A folder imports only from those before it. */
const LAYERS = ["common", "engine", "python", "works", "elements", "task", "lesson", "shell", "pages"];

test("imports go one way, and no page imports another", () => {
  const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" }).map((file) => file.replaceAll("\\", "/"));
  const faults = files
    .filter((file) => file.endsWith(".ts") && file.includes("/"))
    .flatMap((file) => {
      const imports = readFileSync(new URL(file, SOURCE), "utf8").matchAll(/(?:from |import |import\()"(\.[^"]+)"/g);
      const targets = [...imports].map(([, path]) => posix.join(posix.dirname(file), path));
      return targets.filter((target) => !isAllowed(file, target)).map((target) => `${file} → ${target}`);
    });
  expect(faults).toEqual([]);
});

function isAllowed(file: string, target: string): boolean {
  const [[layer, page], [targetLayer, targetPage]] = [file.split("/"), target.split("/")];
  if (targetLayer === "..") return LAYERS.includes(layer);
  if (layer === "pages" && targetLayer === "pages") return page === targetPage;
  return LAYERS.includes(targetLayer) && LAYERS.indexOf(targetLayer) <= LAYERS.indexOf(layer);
}
