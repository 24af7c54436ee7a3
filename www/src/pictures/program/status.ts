import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { HpElement } from "../../base/element";
import { warmUp } from "../../python";
import { PYTHON_STATUS, pythonStatus } from "../../python/status";

/** Says that Python is loading, or why it is not there. It is empty otherwise. */
@customElement("hp-python-status")
export class PythonStatusLine extends HpElement {
  override connectedCallback(): void {
    super.connectedCallback();
    this.setAttribute("role", "status");
    window.addEventListener(PYTHON_STATUS, () => this.requestUpdate(), { signal: this.whileConnected });
  }

  protected override render(): unknown {
    const status = pythonStatus();
    switch (status.stage) {
      case "loading":
        return html`<label>Загружается Python… <progress value=${status.share ?? nothing}></progress></label>`;
      case "starting":
        return html`<label>Запускается Python… <progress></progress></label>`;
      case "failed":
        return html`<p class="python-trouble">
          ${status.error.message} <button type="button" class="link" @click=${warmUp}>Попробовать ещё раз</button>
        </p>`;
      default:
        return nothing;
    }
  }
}
