import { keepPristineCopy } from "./common/pristine";
import { publishApi } from "./engine/api";
import { startEngine } from "./engine/start";

function showFailure(): void {
  document.getElementById("app")?.removeAttribute("aria-busy");
  document.querySelector(".startup-failure")?.setAttribute("role", "alert");
}

keepPristineCopy();
document.getElementById("app")?.setAttribute("aria-busy", "true");
// Elements ask the engine as soon as they are defined, so they are loaded after it.
startEngine()
  .then(async () => {
    await import("./main");
    publishApi((await import("./task/code/check/api")).checkProgramForScripts);
  })
  .catch((failure: unknown) => {
    showFailure();
    console.warn(failure);
  });
