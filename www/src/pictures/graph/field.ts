import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { HpElement } from "../../base/element";
import { number } from "../../base/russian";
import { explain } from "../../engine/problems";
import { isUnfinished, readGraphNumber } from "../typed-number";

declare global {
  interface HTMLElementEventMap {
    /** The reader typed a number in place. `index` is a vertex's for h and an edge's for a weight. */
    "graph-edit": CustomEvent<{ field: "h" | "weight"; index: number; value: number }>;
    "complaint-change": CustomEvent<undefined>;
  }
}

/**
 * A number of a graph, changed in place as it is typed. A text that cannot be taken stays in the field, and the graph
 * goes back to the number that it had before the typing: «1/0» must not leave the 1 that came first.
 */
@customElement("hp-graph-field")
export class GraphField extends HpElement {
  @property() label = "";
  @property() field: "h" | "weight" = "h";
  @property({ type: Number }) index = 0;
  @property({ type: Number }) value = 0;

  @state() private typed: string | undefined;
  @state() private refusal = "";
  /** The refusal is told only once the text is finished or left. */
  @state() private isTold = false;
  private original = 0;
  private sent: number | undefined;

  get complaint(): string {
    return this.refusal && this.isTold ? `${this.label}. ${this.refusal} Пока остаётся ${number(this.original)}.` : "";
  }

  /** Shows the graph's own number again. */
  dismiss(): void {
    [this.typed, this.refusal, this.original, this.sent] = [undefined, "", this.value, undefined];
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.has("value") && this.value !== this.sent) this.dismiss();
  }

  protected override render(): TemplateResult {
    const text = this.typed ?? number(this.value);
    return html`<input type="text" autocomplete="off" aria-label=${this.label} .value=${live(text)}
      aria-invalid=${this.complaint !== "" || nothing} style="width: ${Math.min(Math.max(text.length, 2), 10) + 1.6}ch"
      @focus=${this.onFocus} @blur=${this.settle} @keydown=${this.onKey}
      @input=${(event: Event) => this.take((event.target as HTMLInputElement).value)} />`;
  }

  protected override updated(changes: PropertyValues): void {
    if (changes.get("refusal") !== undefined || changes.get("isTold") !== undefined) {
      this.emit("complaint-change", undefined);
    }
  }

  private onFocus(event: Event): void {
    this.original = this.value;
    (event.target as HTMLInputElement).select();
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key === "Enter") this.settle();
    const change = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!change) return;
    event.preventDefault();
    this.take(number(this.field === "weight" ? Math.max(0, this.value + change) : this.value + change));
  }

  private take(text: string): void {
    let value = this.original;
    try {
      value = readGraphNumber(text, this.field);
      this.refusal = "";
    } catch (thrown) {
      this.refusal = explain(thrown);
    }
    [this.typed, this.isTold] = [text, !isUnfinished(text)];
    if (value === (this.sent ?? this.value)) return;
    this.sent = value;
    this.emit("graph-edit", { field: this.field, index: this.index, value });
  }

  private settle(): void {
    this.isTold = true;
    if (!this.refusal) [this.typed, this.original] = [undefined, this.value];
  }
}
