import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths";
import { BUDGET_BYTES, gzippedSize } from "./size";

const size = gzippedSize(readFileSync(join(ROOT, "dist/index.html")));
const fits = size <= BUDGET_BYTES;
console.log(`dist/index.html is ${size} bytes gzipped: ${fits ? "within" : "OVER"} the budget of ${BUDGET_BYTES}`);
process.exitCode = fits ? 0 : 1;
