import { html, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { answerField } from "../../elements/controls";
import { handFields } from "../../task/choices";
import { Exercise } from "../../task/exercise";

/** A task that is answered in one line of text. */
export abstract class TypedTask extends Exercise {
  @state() private typed = "";

  protected override restore(answer: string): void {
    this.typed = answer;
  }

  /** The field, and on the wall the hands raised for what is typed in it. */
  protected field(label: string, placeholder: string): TemplateResult {
    const { typed } = this;
    const input = answerField(
      { label, placeholder, value: typed },
      (text) => (this.typed = text),
      () => this.submit(this.typed),
    );
    if (!this.isOnWall) return input;
    return html`${input}<div class="controls">
      <label>Рук за этот ответ:</label>${keyed(typed, handFields(`${this.id} ${typed}`, "за этот ответ"))}
    </div>`;
  }
}
