import { readFileSync } from "node:fs";
import * as engine from "astar-wasm";
import * as programs from "programs-wasm";

const lastBuilt = (name: string) => ({
  module: readFileSync(new URL(`../../../generated/${name}_bg.wasm`, import.meta.url)),
});

engine.initSync(lastBuilt("astar-wasm"));
programs.initSync(lastBuilt("programs-wasm"));
