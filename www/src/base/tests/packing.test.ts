import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { pack, unpack } from "../packing";

const NOISE = Array.from({ length: 4000 }, (_, index) => ((index * index * 7919) % 10007).toString(36)).join("ё");

test("a code has only letters and digits, and unpacks to its text", () => {
  const code = pack(NOISE);
  expect(code).toMatch(/^[A-Za-z0-9]{4000,}$/);
  expect(unpack(code, 1 << 20)).toBe(NOISE);
});

test.each(["base64", "base64url"] as const)("a code of version 1 in %s unpacks", (alphabet) => {
  expect(unpack(deflateSync(NOISE).toString(alphabet), 1 << 20)).toBe(NOISE);
});

test("a cut, altered or oversized code is refused", () => {
  const code = pack(NOISE);
  expect(() => unpack(code.slice(0, -8), 1 << 20)).toThrow();
  for (let at = 3; at < code.length - 2; at += 37) {
    const altered = code.slice(0, at) + (code[at] === "A" ? "Q" : "A") + code.slice(at + 1);
    expect(() => unpack(altered, 1 << 20)).toThrow();
  }
  expect(() => unpack(code, 1000)).toThrow(RangeError);
});
