import { HpElement } from "../../../base/element";
import { STORE_CHANGE } from "../../../base/store";

/** An element that shows stored values, and is drawn again when they change in any tab. */
export class StoreElement extends HpElement {
  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener(STORE_CHANGE, () => this.requestUpdate(), { signal: this.whileConnected });
  }
}
