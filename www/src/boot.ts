import init from "astar-wasm";
import { keepPristineCopy } from "./common/pristine";
import { showStartFailure, showStarting, takeWasm } from "./common/startup";
import { publishApi } from "./engine/api";

async function boot(): Promise<void> {
  const wasm = takeWasm();
  showStarting(false);
  keepPristineCopy();
  showStarting(true);
  await init({ module_or_path: wasm });
  // Elements ask the engine as soon as they are defined, so they are loaded after it.
  await import("./main");
  publishApi((await import("./task/code/check/api")).checkProgramForScripts);
}

boot().catch(showStartFailure);
