import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { KeptSource } from "../program/kept-source";

const stored = JSON.parse(
  readFileSync(new URL("../../../tests/fixtures/programs-stored-v1.json", import.meta.url), "utf8"),
);
vi.stubGlobal("window", new EventTarget());
vi.stubGlobal("localStorage", {
  getItem: (key: string) => stored[key] ?? null,
  setItem: (key: string, text: string) => Object.assign(stored, { [key]: text }),
});

test("a program stored as version 1 is read, and a reset keeps her text", () => {
  const host = { addController() {}, removeController() {}, requestUpdate() {}, updateComplete: Promise.resolve(true) };
  const kept = new KeptSource(host, () => ({ id: "lesson/example", original: "print(1)\n" }));
  expect(kept.text).toBe("print(3)\n");
  kept.replace();
  expect(kept.text).toBe("print(1)\n");
  expect(JSON.parse(stored["honest-path:programs/lesson/example"]).data.earlier).toEqual(["print(3)\n", "print(2)\n"]);
});
