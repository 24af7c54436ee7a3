import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { tieDashes, tieDashesInTemplates } from "./markup";
import { gatherNotices } from "./notices";
import { WWW } from "./paths";
import type { PythonScript } from "./python";

/** Windows 7 ends at the first two, and older iPhones lack `DecompressionStream`. */
const OLDEST_BROWSERS = ["chrome109", "firefox115", "safari16.4"];
/** The notices depend on what was bundled, so the bundle holds this global name until they are known. */
const NOTICES_PLACEHOLDER = "__HONEST_PATH_NOTICES__";

export async function bundleStyles(): Promise<string> {
  const { text } = await bundle("src/main.css", { loader: { ".svg": "dataurl" } });
  if (text.includes(":has(")) throw new Error("Firefox 115 drops every rule that uses :has(): set a class instead");
  return text;
}

export async function bundleScript(staging: string, engine: Uint8Array, python: PythonScript): Promise<string> {
  const plugins = [providedModules(staging, engine, python), tiedDashes];
  const { text, metafile } = await bundle("src/boot.ts", { format: "esm", plugins, loader: { ".py": "text" } });
  const notices = JSON.stringify(gatherNotices(filesIn(metafile)));
  return text.replaceAll(NOTICES_PLACEHOLDER, () => notices);
}

/** The files that left something in a bundle. */
export function filesIn(metafile: Metafile): string[] {
  return Object.values(metafile.outputs)
    .flatMap((output) => Object.entries(output.inputs))
    .filter(([, input]) => input.bytesInOutput > 0)
    .map(([file]) => file);
}

export async function bundle(entry: string, options: BuildOptions): Promise<{ text: string; metafile: Metafile }> {
  const { outputFiles, metafile, warnings } = await build({
    charset: "utf8",
    ...options,
    absWorkingDir: WWW,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: OLDEST_BROWSERS,
    legalComments: "none",
    metafile: true,
    write: false,
  });
  const [output] = outputFiles;
  if (!output || warnings.length > 0) throw new Error(`${entry} did not bundle cleanly: see the warnings above`);
  return { text: output.text.trim(), metafile };
}

/** The modules that src/modules.d.ts declares. */
function providedModules(staging: string, engine: Uint8Array, python: PythonScript): Plugin {
  return {
    name: "provided-modules",
    setup(build): void {
      const namespace = "provided";
      build.onResolve({ filter: /^(astar|programs)-wasm$/ }, ({ path }) => ({ path: join(staging, `${path}.js`) }));
      build.onResolve({ filter: /^astar-(engine|notices|python)$/ }, ({ path }) => ({ path, namespace }));
      build.onLoad({ filter: /engine/, namespace }, () => ({ contents: engine, loader: "binary" }));
      build.onLoad({ filter: /python/, namespace }, () => ({
        contents: JSON.stringify({ stamp: python.stamp, bytes: python.text.length }),
        loader: "json",
      }));
      build.onLoad({ filter: /notices/, namespace }, () => ({ contents: `export default ${NOTICES_PLACEHOLDER}` }));
    },
  };
}

const tiedDashes: Plugin = {
  name: "tied-dashes",
  setup(build): void {
    const read = (file: string): string => readFileSync(file, "utf8");
    build.onLoad({ filter: /\.html$/ }, ({ path }) => ({ contents: tieDashes(read(path)), loader: "text" }));
    build.onLoad({ filter: /\.ts$/ }, ({ path }) => ({ contents: tieDashesInTemplates(read(path)), loader: "ts" }));
  },
};
