import init from "astar-wasm";
import { keepPristineCopy } from "./base/pristine";
import { nextTask, showStartFailure, showStarting, takeWasm } from "./base/startup";
import { publishApi } from "./engine/api";

async function boot(): Promise<void> {
  const wasm = takeWasm();
  showStarting(false);
  keepPristineCopy();
  showStarting(true);
  await init({ module_or_path: wasm });
  // Elements ask the engine as soon as they are defined, so they are loaded after it.
  const { showApp } = await import("./main");
  const { checkProgramForScripts } = await import("./features/programs/check/api");
  await nextTask();
  showApp();
  publishApi(checkProgramForScripts);
}

boot().catch(showStartFailure);
