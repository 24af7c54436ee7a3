import { html, nothing, svg, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { HpElement } from "../base/element";
import { counted, ENTRIES } from "../base/russian";

export interface HeapItem {
  /** Stays with the item as it moves, so that a swap is animated. */
  id: number | string;
  text: string;
  /** A second, smaller line, such as the entry's cell. */
  note?: string;
  /** Classes among `focus`, `picked`, `good`, `bad` and `stale`. */
  look?: string;
}

declare global {
  interface HTMLElementEventMap {
    "slot-pick": CustomEvent<number>;
  }
}

/** A binary heap as a tree and as its array. */
@customElement("hp-heap")
export class HeapView extends HpElement {
  /** In the order of the array. */
  @property({ attribute: false }) items: readonly HeapItem[] = [];
  /** The tree keeps room for this many levels, and shows no more. */
  @property({ type: Number }) levels = 4;
  /** Which of `tree` and `array` to show. */
  @property() views = "tree array";
  /** Each slot is a button. */
  @property({ type: Boolean }) pickable = false;

  protected override render(): TemplateResult {
    return html`${this.views.includes("tree") ? this.tree() : nothing}${this.views.includes("array") ? this.array() : nothing}`;
  }

  private tree(): TemplateResult {
    const shown = this.items.slice(0, 2 ** this.levels - 1).map((item, slot) => ({ item, slot }));
    const place = (slot: number): [x: number, y: number] => {
      const level = Math.floor(Math.log2(slot + 1));
      return [((slot + 1.5 - 2 ** level) / 2 ** level) * 100, ((level + 0.5) / this.levels) * 100];
    };
    const branches = shown.slice(1).map(({ slot }) => `M${place((slot - 1) >> 1)}L${place(slot)}`);
    // Buttons stay in the order of the array, for the keyboard. Other items keep theirs: a moved node would not glide.
    const nodes = this.pickable ? shown : [...shown].sort((a, b) => String(a.item.id).localeCompare(String(b.item.id)));
    const hidden = this.items.length - shown.length;
    return html`
      <div class="tree" role="group" aria-label="Куча как дерево" style="--levels: ${this.levels}">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${svg`<path d=${branches.join("")} />`}</svg>
        ${repeat(
          nodes,
          ({ item }) => item.id,
          ({ item, slot }) =>
            html`<div class="place" style="left: ${place(slot)[0]}%; top: ${place(slot)[1]}%">${this.node(item, slot)}</div>`,
        )}
        ${this.items.length === 0 ? html`<span class="empty">куча пуста</span>` : nothing}
        ${hidden > 0 ? html`<span class="more">ещё ${counted(hidden, ENTRIES)}</span>` : nothing}
      </div>
    `;
  }

  private array(): TemplateResult {
    const cell = (item: HeapItem, slot: number): TemplateResult =>
      html`<div>${this.node(item, slot)}<span class="index">${slot}</span></div>`;
    return html`<div class="array" role="group" aria-label="Куча как список">${this.items.map(cell)}</div>`;
  }

  private node({ text, note, look = "" }: HeapItem, slot: number): TemplateResult {
    const content = html`<b>${text}</b>${note === undefined ? nothing : html`<small>${note}</small>`}`;
    const classes = `node ${note === undefined ? "" : "noted"} ${look}`;
    if (!this.pickable) return html`<span class=${classes}>${content}</span>`;
    return html`<button type="button" class=${classes} aria-label="${text}, индекс ${slot}"
      aria-pressed=${look.includes("picked")} @click=${() => this.emit("slot-pick", slot)}>${content}</button>`;
  }
}
