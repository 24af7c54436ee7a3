import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { Page } from "../app/page";

@customElement("hp-teacher")
export class Teacher extends Page {
  protected override render(): TemplateResult {
    return html`<h1 class="prose">Учителю</h1>`;
  }
}
