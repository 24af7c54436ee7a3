// Trunk's hook: turns what Trunk has staged into one self-contained index.html, with python.js beside it.

import { copyFileSync, readdirSync, readFileSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundleScript, bundleStyles } from "./bundle";
import { inlineIntoPage } from "./markup";
import { packWasm } from "./pack-wasm";
import { GENERATED } from "./paths";
import { bundlePython } from "./python";
import { describeSize } from "./size";

async function assemble(staging: string, release: boolean): Promise<void> {
  // For the type checker and the unit tests.
  for (const file of ["astar-wasm.d.ts", "astar-wasm.js", "astar-wasm_bg.wasm"]) {
    copyFileSync(join(staging, file), join(GENERATED, file));
  }
  const wasm = packWasm(join(staging, "astar-wasm_bg.wasm"), release);
  const python = await bundlePython();
  const glue = join(staging, "astar-wasm.js");
  const [script, styles] = await Promise.all([bundleScript(glue, wasm, python), bundleStyles()]);
  const page = inlineIntoPage(readFileSync(join(staging, "index.html"), "utf8"), script, styles);

  // Not `rmSync`: under a Cyrillic path some versions of Node for Windows delete nothing with it.
  for (const staged of readdirSync(staging)) unlinkSync(join(staging, staged));
  // The BOM outranks any charset that a host announces.
  writeFileSync(join(staging, "index.html"), `\ufeff${page}`);
  writeFileSync(join(staging, "python.js"), python.text);
  console.log(
    describeSize(page, { wasm, script, styles }) + (release ? "" : "\nA quick build: the release is smaller."),
  );
}

try {
  const staging = process.env.TRUNK_STAGING_DIR;
  if (!staging) throw new Error("this is Trunk's hook: run `cargo xtask build`");
  await assemble(staging, process.env.TRUNK_PROFILE === "release");
} catch (failure) {
  console.error(`error: ${failure instanceof Error ? failure.message : failure}`);
  process.exitCode = 1;
}
