import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { GENERATED, WWW } from "./paths";
import { shrinkWasm } from "./shrink-wasm";

/** What the packed module depends on, besides the module itself. */
const RECIPE = ["build/pack-wasm.ts", "build/shrink-wasm.ts", "package-lock.json"];

/** The module as the page carries it. It is deflated before base64, because base64 of raw wasm gzips badly. */
export async function packWasm(file: string, release: boolean): Promise<Buffer> {
  const wasm = readFileSync(file);
  if (!release) return deflateSync(wasm, { level: 1 });
  const hash = createHash("sha256").update(wasm);
  for (const source of RECIPE) hash.update(readFileSync(join(WWW, source)));
  const cache = join(GENERATED, "packed-wasm");
  const cached = join(cache, hash.digest("hex"));
  if (!existsSync(cached)) {
    console.log("Optimising the wasm");
    const packed = await zopfli.zlibAsync(await shrinkWasm(wasm), { numiterations: 10, blocksplittingmax: 0 });
    rmSync(cache, { recursive: true, force: true });
    mkdirSync(cache);
    // An interrupted run must not leave half a module under the final name.
    writeFileSync(join(cache, "unfinished"), packed);
    renameSync(join(cache, "unfinished"), cached);
  }
  return readFileSync(cached);
}
