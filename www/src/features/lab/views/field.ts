import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { HpElement } from "../../../base/element";
import { number, quoted } from "../../../base/russian";
import { explain } from "../../../engine/problems";
import { isUnfinished } from "../../../pictures/typed-number";

/**
 * A text that is taken as it is typed. What `take` refuses stays in the field, with the reason under it,
 * and the value goes back to what it was before the typing: «Сибиу» must not be left as «С» by erasing it.
 */
@customElement("hp-lab-field")
export class Field extends HpElement {
  @property() label = "";
  @property() value = "";
  /** The id of a list of suggestions. */
  @property() list = "";
  /** An unfinished number is not yet refused. */
  @property({ type: Boolean }) numeric = false;
  @property({ attribute: false }) take: (text: string) => void = () => {};

  @state() private draft: string | undefined;
  @state() private refusal = "";
  @state() private isTold = false;
  private original = "";
  /** The value that comes next is the typed text coming back, and must not turn «1,» into «1». */
  private isEcho = false;

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.has("value") && !this.isEcho) [this.draft, this.refusal, this.original] = [undefined, "", this.value];
  }

  protected override render(): TemplateResult {
    const kept = ` Пока остаётся ${this.numeric ? this.original : quoted(this.original)}.`;
    const complaint = this.refusal && this.isTold ? this.refusal + kept : "";
    return html`
      <label class="lab-field"><span>${this.label}</span>
        <input type="text" .value=${live(this.draft ?? this.value)} aria-invalid=${complaint !== ""} list=${this.list || nothing}
          spellcheck="false" autocapitalize="off" autocomplete="off" @input=${this.onInput} @blur=${this.settle}
          @keydown=${({ key }: KeyboardEvent) => key === "Enter" && this.settle()} />
      </label>
      <p class="bad small" role="status">${complaint}</p>
    `;
  }

  private onInput(event: Event): void {
    const text = (event.target as HTMLInputElement).value;
    [this.draft, this.isTold, this.isEcho] = [text, !(this.numeric && isUnfinished(text)), true];
    setTimeout(() => (this.isEcho = false));
    try {
      this.take(text);
      this.refusal = "";
    } catch (thrown) {
      this.refusal = explain(thrown);
      if (this.value !== this.original) this.take(this.original);
    }
  }

  private settle(): void {
    this.isTold = true;
    if (!this.refusal) [this.draft, this.original] = [undefined, this.value];
  }
}

export function field(label: string, value: string, take: (text: string) => void, list = ""): TemplateResult {
  return html`<hp-lab-field label=${label} .value=${value} .take=${take} list=${list}></hp-lab-field>`;
}

export function numberField(label: string, value: number, take: (text: string) => void): TemplateResult {
  return html`<hp-lab-field label=${label} .value=${number(value)} .take=${take} numeric></hp-lab-field>`;
}
