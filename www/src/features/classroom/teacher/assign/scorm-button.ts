import type { Homework } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { download } from "../../../../base/download";
import { HpElement } from "../../../../base/element";
import { pristineCopy } from "../../../../base/pristine";
import { kitScript } from "../../../../python/load";
import { needsPython, scormPackage } from "./scorm";

@customElement("hp-scorm-button")
export class ScormButton extends HpElement {
  @property({ attribute: false }) homework!: Homework;
  @property() code = "";
  @state() private stage: "idle" | "packing" | "noPython" = "idle";

  protected override render(): TemplateResult {
    const lacksPython = this.stage === "noPython" && needsPython(this.homework);
    return html`
      <p class="aids"><button type="button" @click=${this.save}>Скачать пакет SCORM 1.2</button>
        <span class="muted" role="status">${this.stage === "packing" ? "Собираем пакет…" : nothing}</span></p>
      ${lacksPython ? html`<p class="bad" role="alert">Пакет не собран: в задании есть программы, а python.js этой версии рядом со страницей нет.</p>` : nothing}
    `;
  }

  private async save(): Promise<void> {
    if (this.stage === "packing") return;
    const { homework, code } = this;
    this.stage = "packing";
    const python = needsPython(homework) ? await kitScript().catch(() => null) : undefined;
    if (python !== null) download("honest-path-scorm.zip", await scormPackage(homework, code, pristineCopy(), python));
    this.stage = python === null ? "noPython" : "idle";
  }
}
