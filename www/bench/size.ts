import { readFileSync } from "node:fs";
import { CEILING_BYTES, gzippedSize } from "../build/size";
import type { Results } from "./report";
import { PAGE_FILE } from "./tab";

export function measureSize(): Results {
  const bytes = gzippedSize(readFileSync(PAGE_FILE));
  const [target, measured] = [`at most ${CEILING_BYTES / 1000} KB`, `${(bytes / 1000).toFixed(1)} KB`];
  return { verdicts: [{ measure: "`dist/index.html`, gzipped", target, measured, met: bytes <= CEILING_BYTES }] };
}
