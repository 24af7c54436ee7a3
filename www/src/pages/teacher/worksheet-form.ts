import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { TaskForm } from "./task-form";

@customElement("hp-worksheet-form")
export class WorksheetForm extends TaskForm {
  constructor() {
    super();
    this.numbers = "1–12";
  }

  protected override result(kinds: string[], variants: number[]): TemplateResult {
    return html`<p><a class="button primary" href="#/teacher/print?kinds=${kinds.join()}&variants=${variants.join()}">Собрать листы</a></p>`;
  }
}
