import { HpElement } from "../../common/element";
import { STORE_CHANGE } from "../../common/store";

/** An element that shows stored values, and is drawn again when they change in any tab. */
export class StoreElement extends HpElement {
  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener(STORE_CHANGE, () => this.requestUpdate(), { signal: this.whileConnected });
  }
}
