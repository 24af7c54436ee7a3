import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { HpElement } from "../../../common/element";
import { explain } from "../../../engine/problems";

/** A text that is taken as it is typed. What `take` refuses stays in the field, with the reason under it. */
@customElement("hp-lab-field")
export class Field extends HpElement {
  @property() label = "";
  @property() value = "";
  /** The id of a list of suggestions. */
  @property() list = "";
  @property({ type: Boolean }) multiline = false;
  /** A text that was refused on an earlier visit, to go on with. */
  @property({ attribute: false }) refused?: string;
  @property({ attribute: false }) take: (text: string) => void = () => {};

  @state() private draft: string | undefined;
  @state() private complaint = "";
  /** The value that comes next is the typed text coming back, and must not turn «1,» into «1». */
  private isEcho = false;

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.has("value") && !this.isEcho) [this.draft, this.complaint] = [undefined, ""];
  }

  protected override firstUpdated(): void {
    if (this.refused !== undefined) this.offer(this.refused);
  }

  protected override render(): TemplateResult {
    const [text, isInvalid] = [live(this.draft ?? this.value), this.complaint !== ""];
    const control = this.multiline
      ? html`<textarea rows="10" .value=${text} aria-invalid=${isInvalid} spellcheck="false" autocapitalize="off"></textarea>`
      : html`<input type="text" .value=${text} aria-invalid=${isInvalid} list=${this.list || nothing} spellcheck="false"
          autocapitalize="off" autocomplete="off" />`;
    return html`
      <label @input=${this.onInput} @focusout=${this.onLeave}><span>${this.label}</span>${control}</label>
      <p class="bad small" role="status">${this.complaint}</p>
    `;
  }

  private onInput(event: Event): void {
    this.offer((event.target as HTMLInputElement).value);
  }

  private offer(text: string): void {
    this.draft = text;
    this.isEcho = true;
    setTimeout(() => (this.isEcho = false));
    try {
      this.take(text);
      this.complaint = "";
    } catch (thrown) {
      this.complaint = explain(thrown);
    }
  }

  private onLeave(): void {
    if (!this.complaint) this.draft = undefined;
  }
}

export function field(label: string, value: string, take: (text: string) => void, list = ""): TemplateResult {
  return html`<hp-lab-field label=${label} .value=${value} .take=${take} list=${list}></hp-lab-field>`;
}
