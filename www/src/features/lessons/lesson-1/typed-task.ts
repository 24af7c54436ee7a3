import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { answerField } from "../../../pictures/controls";
import { handFields } from "../../../task/choices";
import { Exercise } from "../../../task/exercise";

/** A task that is answered in one line of text. */
export abstract class TypedTask extends Exercise {
  /** The field, and on the wall the hands raised for what is typed in it. */
  protected field(label: string, placeholder: string): TemplateResult {
    const typed = this.draft;
    const input = answerField(
      { label, placeholder, value: typed },
      (text) => this.edit(text),
      () => this.submit(),
    );
    if (!this.isOnWall) return input;
    return html`${input}<div class="controls">
      <label>Рук за этот ответ:</label>${keyed(typed, handFields(`${this.id} ${typed}`, "за этот ответ"))}
    </div>`;
  }
}
