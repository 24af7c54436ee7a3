import { type BreakWeightTask, MapHandle, type Terrain } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { HpElement } from "../../base/element";
import { segmented } from "../../pictures/controls";
import { terrainKey } from "../../pictures/grid/legend";
import { ends } from "../../pictures/grid/scene";
import type { Answering } from "../../task/kind";

export const LETTERS: Record<Terrain, string> = { meadow: ".", forest: "f", swamp: "s", road: "r", mountain: "#" };

/** A map to paint, and the brush in hand. */
@customElement("hp-practice-canvas")
export class Canvas extends HpElement {
  @property({ attribute: false }) task!: BreakWeightTask;
  @property({ attribute: false }) answering!: Answering;
  /** The map as it is painted now. */
  @property({ attribute: false }) text = "";
  @state() private brush: Terrain = "mountain";

  protected override render(): TemplateResult {
    const { task, text, answering } = this;
    const map = this.memo("map", [text], () => MapHandle.open(text));
    const paint = ({ detail }: HTMLElementEventMap["cell-paint"]): void => {
      const letters = [...this.text];
      for (const cell of detail.cells.filter((cell) => cell !== task.start && cell !== task.goal)) {
        letters[cell + Math.floor(cell / map.cols)] = LETTERS[this.brush];
      }
      if (letters.join("") === this.text) return;
      // At once, or the next event of a quick stroke would paint over the old text.
      this.text = letters.join("");
      answering.edit(this.text);
    };
    const brushes = [...task.brushes, "meadow" as const].map((brush) => [brush, terrainKey(brush)] as const);
    return html`
      ${segmented("Кисть", brushes, this.brush, (brush) => (this.brush = brush))}
      <hp-grid paintable .scene=${{ map, markers: ends(task.start, task.goal) }} label="Твоя карта" @cell-paint=${paint}></hp-grid>
      <div class="controls">
        <button type="button" class="primary" @click=${() => answering.reply(this.text)}>Проверить</button>
        <button type="button" @click=${() => answering.edit(task.map)}>Стереть всё</button>
      </div>
    `;
  }
}
