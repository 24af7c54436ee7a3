import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths";
import { CEILING_BYTES, gzippedSize } from "./size";

const size = gzippedSize(readFileSync(join(ROOT, "dist/index.html")));
const fits = size <= CEILING_BYTES;
console.log(`dist/index.html is ${size} bytes gzipped: ${fits ? "under" : "OVER"} the ceiling of ${CEILING_BYTES}`);
process.exitCode = fits ? 0 : 1;
