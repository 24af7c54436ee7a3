import { Page } from "../base/page";
import { STORE_CHANGE } from "../base/store";

/** A page that is drawn again whenever the student's progress changes, in this tab or in another. */
export class ProgressPage extends Page {
  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener(STORE_CHANGE, () => this.requestUpdate(), { signal: this.whileConnected });
  }
}
