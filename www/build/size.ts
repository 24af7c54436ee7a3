import { gzipSync } from "node:zlib";

export const CEILING_BYTES = 600_000;

interface Parts {
  wasm: Buffer;
  script: string;
  styles: string;
}

/** At zlib's default level, as `gzip` and most servers compress. */
export function gzippedSize(content: string | Buffer): number {
  return gzipSync(content).length;
}

/** A table of the page's size and of each part's, gzipped on its own. */
export function describeSize(page: string, { wasm, script, styles }: Parts): string {
  const encodedWasm = wasm.toString("base64");
  const rows = {
    "index.html": page,
    "  wasm": encodedWasm,
    "  script": script.replace(encodedWasm, ""),
    "  styles": styles,
  };
  const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`.padStart(10);
  return Object.entries(rows)
    .map(
      ([name, text]) =>
        `${name.padEnd(10)}${kilobytes(Buffer.byteLength(text))} raw${kilobytes(gzippedSize(text))} gzipped`,
    )
    .join("\n");
}
