import { keepPristineCopy } from "./common/pristine";
import { publishApi } from "./engine/api";
import { startEngine } from "./engine/start";

function explainFailure(): void {
  const message = document.createElement("p");
  message.className = "startup-failure";
  message.setAttribute("role", "alert");
  message.textContent =
    "Этой странице нужен WebAssembly: на нём работает весь поиск. В этом браузере он выключен или браузер слишком старый. " +
    "Открой страницу в свежем Chrome или Firefox либо в Safari 16.4 и новее.";
  document.getElementById("app")?.replaceChildren(message);
}

keepPristineCopy();
// Elements ask the engine as soon as they are defined, so they are loaded after it.
startEngine().then(async () => {
  await import("./main");
  publishApi();
}, explainFailure);
