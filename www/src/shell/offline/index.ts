import { nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { HpElement } from "../../base/element";
import { hasWebAddress } from "../../base/router";
import { PYTHON_STATUS, pythonStatus } from "../../python/status";
import { keepCopy, type OfflineCopy, registerWorker } from "./keep";

const KEPT = "offline-kept";
const CLAIMS: Record<OfflineCopy, string> = {
  page: "Курс сохранён на этом устройстве и откроется без интернета. Python сохранится после первого запуска.",
  "page and Python": "Курс сохранён на этом устройстве и откроется без интернета, вместе с Python.",
};

let kept: OfflineCopy | undefined;

/** A frame belongs to its host, which decides whether it opens offline. */
export async function keepForOffline(): Promise<void> {
  if (window.top !== window || !hasWebAddress() || !("serviceWorker" in navigator)) return;
  // Whatever fails here, the page works on and only claims less.
  let job: Promise<unknown> = registerWorker();
  if (
    await job.then(
      () => false,
      () => true,
    )
  )
    return;
  const keep = (): void => {
    job = job.then(async () => {
      if (kept === "page and Python") return;
      kept = await keepCopy(pythonStatus().stage === "ready").catch(() => kept);
      window.dispatchEvent(new Event(KEPT));
    });
  };
  keep();
  window.addEventListener(PYTHON_STATUS, () => pythonStatus().stage === "ready" && keep());
}

/** Says that the page works offline, where and once that is true. */
@customElement("hp-offline-note")
export class OfflineNote extends HpElement {
  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener(KEPT, () => this.requestUpdate(), { signal: this.whileConnected });
  }

  protected override render(): unknown {
    if (location.protocol === "file:") return "Работает без интернета.";
    return kept ? CLAIMS[kept] : nothing;
  }
}
