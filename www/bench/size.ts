import { readFileSync } from "node:fs";
import { gzippedSize } from "../build/size";
import type { Results } from "./report";
import { PAGE_FILE } from "./tab";

export function measureSize(): Results {
  const measured = `${(gzippedSize(readFileSync(PAGE_FILE)) / 1000).toFixed(0)} KB`;
  return { verdicts: [{ measure: "what a first visit downloads: `dist/index.html`, gzipped", target: "", measured }] };
}
