import engine from "astar-engine";
import init from "astar-wasm";
import { inflateWasm } from "./base/inflate";
import { nextTask } from "./base/next-task";
import { keepPristineCopy } from "./base/pristine";
import { publishApi } from "./engine/api";

const placeholder = document.getElementById("app");

async function boot(): Promise<void> {
  keepPristineCopy();
  // Hides the message for browsers that cannot start the page.
  placeholder?.setAttribute("aria-busy", "true");
  await init({ module_or_path: await inflateWasm(new Blob([engine])) });
  // Elements ask the engine as soon as they are defined, so they are loaded after it.
  const { showApp } = await import("./main");
  const { checkProgramForScripts } = await import("./features/programs/check/api");
  await nextTask();
  showApp();
  publishApi(checkProgramForScripts);
  void (await import("./shell/offline")).keepForOffline();
}

boot().catch((cause) => {
  placeholder?.removeAttribute("aria-busy");
  placeholder?.querySelector(".startup-failure")?.setAttribute("role", "alert");
  console.warn(cause);
});
