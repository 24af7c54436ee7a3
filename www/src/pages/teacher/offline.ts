import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { download } from "../../common/download";
import { HpElement } from "../../common/element";
import { pristineCopy } from "../../common/pristine";

@customElement("hp-offline-copy")
export class OfflineCopy extends HpElement {
  protected override render(): TemplateResult {
    const save = (): void => download("honest-path.html", pristineCopy());
    return html`<button type="button" class="primary" @click=${save}>Скачать для работы без интернета</button>`;
  }
}
