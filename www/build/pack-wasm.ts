import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { GENERATED, WWW } from "./paths";

const WASM_OPT = join(WWW, "node_modules/binaryen/bin/wasm-opt");
const OPTIONS = ["-Os"];

/** The module as the page carries it. It is deflated before base64, because base64 of raw wasm gzips badly. */
export function packWasm(file: string, release: boolean): Buffer {
  return deflateSync(readFileSync(release ? optimised(file) : file), { level: release ? 9 : 1 });
}

/** wasm-opt takes a while, and most rebuilds change only the script, so its last result is kept. */
function optimised(file: string): string {
  const [result, stamp] = [join(GENERATED, "optimised.wasm"), join(GENERATED, "optimised.stamp")];
  const inputs = [readFileSync(file), OPTIONS.join(), readFileSync(join(WWW, "node_modules/binaryen/package.json"))];
  const hash = inputs.reduce((hash, input) => hash.update(input), createHash("sha256")).digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== hash) {
    console.log("Optimising the wasm");
    execFileSync(process.execPath, [WASM_OPT, ...OPTIONS, file, "-o", `${result}.part`], { stdio: "inherit" });
    renameSync(`${result}.part`, result);
    writeFileSync(stamp, hash);
  }
  return result;
}
