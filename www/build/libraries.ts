import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT, WWW } from "./paths";

export interface Library {
  name: string;
  /** An SPDX expression. */
  licence: string;
  folder: string;
  authors: string[];
}

interface CargoPackage {
  name: string;
  version: string;
  license: string | null;
  authors: string[];
  source: string | null;
  manifest_path: string;
}

/** The npm packages that the given files, named from www, belong to. */
export function npmPackages(files: string[]): Library[] {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  return [...folders].sort().map((relative) => {
    const folder = join(WWW, relative);
    const manifest: { name: string; license?: string } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return { name: manifest.name, licence: manifest.license ?? "", folder, authors: [] };
  });
}

/** Other people's crates that the wasm is linked from: no macros, no build or test dependencies. */
export function linkedCrates(): Library[] {
  // `cargo metadata` merges the features of the whole workspace, so only `cargo tree` knows the exact set.
  const tree = cargo(
    "tree --package astar-wasm --target wasm32-unknown-unknown --edges normal,no-proc-macro --prefix none",
  );
  const linked = new Set(tree.split("\n").map((line) => line.trim().split(" ", 2).join(" ")));
  const { packages }: { packages: CargoPackage[] } = JSON.parse(
    cargo("metadata --format-version 1 --filter-platform wasm32-unknown-unknown"),
  );
  return packages
    .filter(({ name, version, source }) => source !== null && linked.has(`${name} v${version}`))
    .map(({ name, license, authors, manifest_path }) => ({
      name,
      licence: license ?? "",
      folder: dirname(manifest_path),
      authors: authors.map((author) => author.replace(/\s*<.*>/, "")),
    }));
}

function cargo(line: string): string {
  return execFileSync("cargo", [...line.split(" "), "--offline"], { cwd: ROOT, encoding: "utf8", maxBuffer: 2 ** 28 });
}
