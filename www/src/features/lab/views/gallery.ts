import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { workCard } from "../../../pictures/work-picker";
import { previewOfClosed } from "../../../works/preview";
import { EXAMPLES, type Example } from "../state/examples";
import { LabPart } from "./part";

/** Ready examples. Each opens as a new work. */
@customElement("hp-lab-gallery")
export class Gallery extends LabPart {
  protected override render(): unknown {
    const group = ([title, examples]: [string, Example[]]): TemplateResult =>
      html`<h3>${title}</h3><ul class="work-cards">${examples.map((example) => html`<li>${this.card(example)}</li>`)}</ul>`;
    return this.memo("cards", [], () => Object.entries(EXAMPLES).map(group));
  }

  private card({ name, about, work: makeWork }: Example): TemplateResult {
    const work = makeWork();
    const pick = (): void => {
      this.closest("dialog")?.close();
      this.editor.attempt(() => this.editor.add(work, { name }));
    };
    return workCard({ name, kind: work.kind, preview: previewOfClosed(work) }, pick, about);
  }
}
