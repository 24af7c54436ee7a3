// Trunk's hook: turns what Trunk has staged into one self-contained index.html, with python.js beside it, and
// the small files that let a hosted copy be installed.

import { copyFileSync, cpSync, readdirSync, readFileSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { bundle, bundleScript, bundleStyles } from "./bundle";
import { inlineIntoPage } from "./markup";
import { optimiseWasm } from "./optimise-wasm";
import { GENERATED, WWW } from "./paths";
import { bundlePython } from "./python";
import { describeSizes } from "./size";

async function assemble(staging: string, release: boolean): Promise<void> {
  // For the type checker and the unit tests.
  for (const file of readdirSync(staging).filter((file) => file.includes("-wasm"))) {
    copyFileSync(join(staging, file), join(GENERATED, file));
  }
  const readWasm = async (name: string): Promise<Buffer> =>
    (release ? optimiseWasm : readFileSync)(join(staging, `${name}_bg.wasm`));
  const [wasm, programsWasm] = await Promise.all([readWasm("astar-wasm"), readWasm("programs-wasm")]);
  const python = await bundlePython(programsWasm);
  const engine = deflateSync(wasm, { level: release ? 9 : 1 });
  const [script, styles] = await Promise.all([bundleScript(staging, engine, python), bundleStyles()]);
  const shell = readFileSync(join(staging, "index.html"), "utf8");
  const page = inlineIntoPage(shell, script, styles);

  // Not `rmSync`: under a Cyrillic path some versions of Node for Windows delete nothing with it.
  for (const staged of readdirSync(staging)) unlinkSync(join(staging, staged));
  // The BOM outranks any charset that a host announces.
  writeFileSync(join(staging, "index.html"), `\ufeff${page}`);
  writeFileSync(join(staging, "python.js"), python.text);
  const worker = await bundle("src/shell/offline/worker.ts", { format: "iife" });
  writeFileSync(join(staging, "honest-path-worker.js"), worker.text);
  cpSync(join(WWW, "public"), staging, { recursive: true });
  if (release) console.log(describeSizes({ "index.html": page, "  wasm": wasm, "python.js": python.text }));
}

try {
  const staging = process.env.TRUNK_STAGING_DIR;
  if (!staging) throw new Error("this is Trunk's hook: run `cargo xtask build`");
  await assemble(staging, process.env.TRUNK_PROFILE === "release");
} catch (failure) {
  console.error(`error: ${failure instanceof Error ? failure.message : failure}`);
  process.exitCode = 1;
}
