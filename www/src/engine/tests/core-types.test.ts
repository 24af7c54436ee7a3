import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const CRATES = new URL("../../../../crates/", import.meta.url);
const read = (path: string) => readFileSync(new URL(path, CRATES), "utf8");

/** Each variant as its name and the names of its fields, in lower case. */
const shape = (name: string, fields: string) =>
  [name, ...[...fields.matchAll(/(\w+):/g)].map(([, field]) => field)].join(" ").toLowerCase().replaceAll("_", "");

test("the hand-written declarations have every variant and field of astar-core's serialised enums", () => {
  const files = readdirSync(new URL("core/src", CRATES), { recursive: true, encoding: "utf8" });
  const source = files
    .filter((file) => file.endsWith(".rs"))
    .map((file) => read(`core/src/${file}`))
    .join("\n");
  const enums = [...source.matchAll(/derive\(serde::[^{]*?pub enum (\w+) \{(.*?)\n\}/gs)];
  const declarations = read("wasm/src/core_types.d.ts");
  expect(enums.length).toBeGreaterThanOrEqual(10);
  for (const [, name, body] of enums) {
    const variants = body.replace(/^\s*(\/\/\/|#\[).*$/gm, "").matchAll(/(\w+)\s*(\{.*?\})?,/gs);
    const declared =
      new RegExp(`type ${name === "Error" ? "Problem" : name} =(.*?);\n`, "s").exec(declarations)?.[1] ?? "";
    expect(
      [...declared.matchAll(/"(\w+)"([^|]*)/g)].map(([, kind, fields]) => shape(kind, fields)).sort(),
      name,
    ).toEqual([...variants].map(([, variant, fields = ""]) => shape(variant, fields)).sort());
  }
});
