import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { GENERATED, WWW } from "./paths";

const BINARYEN = join(WWW, "node_modules/binaryen");
/** What rustc emits by default. Safari 16.4 has them all. */
const FEATURES = [
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "mutable-globals",
  "multivalue",
  "reference-types",
];
const WASM_OPT_FLAGS = ["-Os", "--strip-debug", "--strip-producers", ...FEATURES.map((name) => `--enable-${name}`)];

/** The module as the page carries it. It is deflated before base64, because base64 of raw wasm gzips badly. */
export function packWasm(file: string, release: boolean): Buffer {
  if (!release) return deflateSync(readFileSync(file), { level: 1 });
  return deflateSync(optimised(file), { level: 9, memLevel: 9 });
}

/** Runs wasm-opt, unless its last run had the same input, flags and version. */
function optimised(file: string): Buffer {
  const hash = createHash("sha256")
    .update(readFileSync(file))
    .update(WASM_OPT_FLAGS.join(" "))
    .update(readFileSync(join(BINARYEN, "package.json")))
    .digest("hex");
  const cache = join(GENERATED, "wasm-opt");
  const cached = join(cache, `${hash}.wasm`);
  if (!existsSync(cached)) {
    console.log("Optimising the wasm");
    rmSync(cache, { recursive: true, force: true });
    mkdirSync(cache);
    // An interrupted run must not leave half a module under the final name.
    const unfinished = join(cache, "unfinished.wasm");
    const command = [join(BINARYEN, "bin/wasm-opt"), ...WASM_OPT_FLAGS, file, "--output", unfinished];
    execFileSync(process.execPath, command, { stdio: "inherit" });
    renameSync(unfinished, cached);
  }
  return readFileSync(cached);
}
