import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { Page } from "../app/page";

@customElement("hp-lab")
export class Lab extends Page {
  protected override render(): TemplateResult {
    return html`<h1 class="prose">Лаборатория</h1>`;
  }
}
