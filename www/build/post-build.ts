// Trunk's hook: turns what Trunk has staged into one self-contained index.html, with python.js beside it.

import { copyFileSync, readdirSync, readFileSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundleScript, bundleStyles, bundleUnpacker } from "./bundle";
import { inlineIntoPage } from "./markup";
import { optimiseWasm } from "./optimise-wasm";
import { GENERATED } from "./paths";
import { bundlePython } from "./python";
import { describeSizes } from "./size";
import { xz } from "./xz";

async function assemble(staging: string, release: boolean): Promise<void> {
  // For the type checker and the unit tests.
  for (const file of readdirSync(staging).filter((file) => file.includes("-wasm"))) {
    copyFileSync(join(staging, file), join(GENERATED, file));
  }
  const readWasm = async (name: string): Promise<Buffer> =>
    (release ? optimiseWasm : readFileSync)(join(staging, `${name}_bg.wasm`));
  const [wasm, programsWasm] = await Promise.all([readWasm("astar-wasm"), readWasm("programs-wasm")]);
  const python = await bundlePython(programsWasm);
  const [script, styles] = await Promise.all([bundleScript(staging, python), bundleStyles()]);
  const packed = await xz(Buffer.concat([wasm, Buffer.from(script)]), release);
  const shell = readFileSync(join(staging, "index.html"), "utf8");
  const page = inlineIntoPage(shell, await bundleUnpacker(packed, wasm.length), styles);

  // Not `rmSync`: under a Cyrillic path some versions of Node for Windows delete nothing with it.
  for (const staged of readdirSync(staging)) unlinkSync(join(staging, staged));
  // The BOM outranks any charset that a host announces.
  writeFileSync(join(staging, "index.html"), `\ufeff${page}`);
  writeFileSync(join(staging, "python.js"), python.text);
  console.log(describeSizes({ "index.html": page, "  wasm": wasm, "  script": script, "  styles": styles }));
  if (!release) console.log("A quick build: the release is smaller.");
}

try {
  const staging = process.env.TRUNK_STAGING_DIR;
  if (!staging) throw new Error("this is Trunk's hook: run `cargo xtask build`");
  await assemble(staging, process.env.TRUNK_PROFILE === "release");
} catch (failure) {
  console.error(`error: ${failure instanceof Error ? failure.message : failure}`);
  process.exitCode = 1;
}
