import { Page } from "../common/page";
import { PROGRESS_CHANGE } from "./progress";

/** A page that is drawn again whenever the student's progress changes. */
export class ProgressPage extends Page {
  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener(PROGRESS_CHANGE, () => this.requestUpdate(), { signal: this.whileConnected });
  }
}
