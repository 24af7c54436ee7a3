import { readFileSync } from "node:fs";
import { initSync } from "astar-wasm";

// The engine as last built.
initSync({ module: readFileSync(new URL("../../../generated/astar-wasm_bg.wasm", import.meta.url)) });
