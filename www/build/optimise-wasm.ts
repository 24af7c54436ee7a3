import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { GENERATED, WWW } from "./paths";

const BINARYEN = join(WWW, "node_modules/binaryen");
const OPTIONS = ["-Oz"];

/** Runs the stock wasm-opt. That takes a while, and most rebuilds change only the script, so the last result is kept. */
export async function optimiseWasm(file: string): Promise<Buffer> {
  const result = join(GENERATED, `optimised-${basename(file)}`);
  const stamp = `${result}.stamp`;
  const inputs = [readFileSync(file), OPTIONS.join(), readFileSync(join(BINARYEN, "package.json"))];
  const hash = inputs.reduce((hash, input) => hash.update(input), createHash("sha256")).digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== hash) {
    console.log(`Optimising ${basename(file)}`);
    await promisify(execFile)(process.execPath, [
      join(BINARYEN, "bin/wasm-opt"),
      ...OPTIONS,
      file,
      "-o",
      `${result}.part`,
    ]);
    renameSync(`${result}.part`, result);
    writeFileSync(stamp, hash);
  }
  return readFileSync(result);
}
