// Makes python.js: Pyodide, the editor, the runner and the wasm that judges programs, as one classic script.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { startInterpreter } from "../src/python/kit/interpreter";
import { bundle, filesIn } from "./bundle";
import { pythonNotices } from "./notices";
import { GENERATED, WWW } from "./paths";
import { runnerFiles } from "./runner-files";

export interface PythonScript {
  text: string;
  stamp: string;
}

const PYODIDE = join(WWW, "node_modules/pyodide");
const PRECOMPILE = join(WWW, "build/precompile.py");

export async function bundlePython(programsWasm: Buffer): Promise<PythonScript> {
  const [editor, packed] = await Promise.all([
    bundle("src/python/kit/main.ts", { format: "iife", globalName: "editor", charset: "ascii" }),
    packedPyodide(),
  ]);
  const notices = pythonNotices(filesIn(editor.metafile)).replaceAll("*/", "* /");
  const programs = deflateSync(programsWasm).toString("base64");
  const parts = `...editor, ...${packed}, programs: "${programs}", runner: ${ascii(JSON.stringify(runnerFiles(WWW)))}`;
  const stamp = hashOf([editor.text, parts]);
  const body = `/*\n${notices}\n*/\n${editor.text}\nreturn { ${parts}, stamp: "${stamp}" };`;
  // The offline copy puts this text inside a script element.
  const text = `window.honestPathPython = function () {\n${body.replace(/<(?=\/?script|!--)/gi, "\\x3C")}\n};\n`;
  return { text, stamp };
}

/** The slow part. Few builds change it, so its last result is kept. */
async function packedPyodide(): Promise<string> {
  const sources = readdirSync(join(WWW, "src/python/kit")).map((file) => join(WWW, "src/python/kit", file));
  const inputs = [
    ...sources,
    join(WWW, "src/python/limits.ts"),
    join(WWW, "src/python/runner/host.py"),
    join(WWW, "build/python.ts"),
    PRECOMPILE,
    join(PYODIDE, "package.json"),
  ];
  const [hash, kept] = [hashOf(inputs.map((file) => readFileSync(file, "utf8"))), join(GENERATED, "pyodide.packed")];
  const known = existsSync(kept) ? readFileSync(kept, "utf8") : "";
  if (known.startsWith(hash) && known.endsWith("}")) return known.slice(hash.length);

  const worker = await bundle("src/python/kit/worker.ts", {
    format: "esm",
    external: ["node:*", "ws"],
    logOverride: { "direct-eval": "silent" },
  });
  const packed = JSON.stringify({
    workerUrl: `data:text/javascript;base64,${Buffer.from(worker.text).toString("base64")}`,
    wasm: deflateSync(readFileSync(join(PYODIDE, "pyodide.asm.wasm"))).toString("base64"),
    library: (await precompiledLibrary()).toString("base64"),
  });
  writeFileSync(kept, hash + packed);
  return packed;
}

async function precompiledLibrary(): Promise<Buffer> {
  const { pyodide } = await startInterpreter(loadPyodide, runnerFiles(WWW));
  return Buffer.from(pyodide.runPython(`${readFileSync(PRECOMPILE, "utf8")}\nprecompiled_library()`).toJs());
}

/** A host may announce any charset for a script. */
function ascii(json: string): string {
  return json.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function hashOf(texts: string[]): string {
  return createHash("sha256").update(texts.join()).digest("hex").slice(0, 12);
}
