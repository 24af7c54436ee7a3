import { html, svg, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { encode } from "uqr";
import { HpElement } from "../base/element";

/** The largest code at the lightest error correction. */
const CAPACITY_BYTES = 2953;
const QUIET_ZONE = 4;

/** A text's QR code, dark on white in either scheme, as wide as the element. A text too long for one gets a note. */
@customElement("hp-qr")
export class QrCode extends HpElement {
  @property() text = "";
  @property() label = "QR-код";

  protected override render(): TemplateResult {
    if (new Blob([this.text]).size > CAPACITY_BYTES) {
      return html`<span class="muted small">Для QR-кода ссылка слишком длинная.</span>`;
    }
    const { data, size } = encode(this.text, { ecc: "L", boostEcc: true, border: QUIET_ZONE });
    const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
    return html`<svg viewBox="0 0 ${size} ${size}" role="img" aria-label=${this.label} shape-rendering="crispEdges"
      style="display: block; width: 100%">${svg`<path d="M0 0h${size}v${size}H0z" fill="#fff" /><path d=${modules} fill="#000" />`}</svg>`;
  }
}
