import { html, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { copyText } from "../base/clipboard";
import { HpElement } from "../base/element";

/** A text to take away, with a button that copies it. Where the browser refuses, the text is left selected. */
@customElement("hp-copy-box")
export class CopyBox extends HpElement {
  @property() text = "";
  @property() label = "";
  @property() action = "Скопировать";
  @state() private outcome = "";

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.has("text")) this.outcome = "";
  }

  protected override render(): TemplateResult {
    const copy = async (): Promise<void> => {
      this.querySelector("textarea")?.select();
      this.outcome = (await copyText(this.text)) ? "Скопировано." : "Текст выделен: осталось скопировать его вручную.";
    };
    return html`
      <label class="field">${this.label}<textarea readonly rows="3" .value=${this.text}></textarea></label>
      <p><button type="button" class="primary" @click=${copy}>${this.action}</button> <span role="status">${this.outcome}</span></p>
    `;
  }
}
