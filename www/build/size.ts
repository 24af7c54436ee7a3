import { gzipSync } from "node:zlib";

/** At zlib's default level, as `gzip` and most servers compress. */
export function gzippedSize(content: string | Uint8Array): number {
  return gzipSync(content).length;
}

/** A table of each part's size, as it is and gzipped on its own. */
export function describeSizes(parts: Record<string, string | Uint8Array>): string {
  const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`.padStart(11);
  const row = ([name, content]: [string, string | Uint8Array]): string =>
    `${name.padEnd(10)}${kilobytes(Buffer.byteLength(content))} raw${kilobytes(gzippedSize(content))} gzipped`;
  return Object.entries(parts).map(row).join("\n");
}
