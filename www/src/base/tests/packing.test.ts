import { deflateSync } from "node:zlib";
import { afterEach, expect, test, vi } from "vitest";
import { PackingError, pack, unpack } from "../packing";

const NOISE = Array.from({ length: 4000 }, (_, index) => ((index * index * 7919) % 10007).toString(36)).join("ё");

afterEach(() => vi.unstubAllGlobals());

test("a code has only letters and digits, and unpacks to its text", async () => {
  const code = await pack(NOISE);
  expect(code).toMatch(/^[A-Za-z0-9]{4000,}$/);
  expect(await unpack(code, 1 << 20)).toBe(NOISE);
});

test.each(["base64", "base64url"] as const)("a code of version 1 in %s unpacks", async (alphabet) => {
  expect(await unpack(deflateSync(NOISE).toString(alphabet), 1 << 20)).toBe(NOISE);
});

test("a cut code and an oversized one are refused", async () => {
  const code = await pack(NOISE);
  await expect(unpack(code.slice(0, -8), 1 << 20)).rejects.toThrow();
  await expect(unpack(code, 1000)).rejects.toThrow(RangeError);
});

test("no code is offered when the browser cuts the end off what it compresses", async () => {
  vi.stubGlobal(
    "CompressionStream",
    class extends TransformStream<Uint8Array, Uint8Array> {
      constructor() {
        super({ transform: (bytes, stream) => stream.enqueue(deflateSync(bytes).subarray(0, -6)) });
      }
    },
  );
  await expect(pack(NOISE)).rejects.toThrow(PackingError);
});
