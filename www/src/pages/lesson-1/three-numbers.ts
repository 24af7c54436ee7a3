import type { MapHandle } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { number } from "../../common/russian";
import { Figure } from "../../elements/figure/figure";
import { lineKey } from "../../elements/grid/legend";
import { ends, type GridScene, TONES } from "../../elements/grid/scene";
import { term } from "../../elements/trace/story";
import { audited } from "../../engine/world";

/** g, h and f of a cell that the reader picks, each drawn as the way that it measures. */
@customElement("hp-three-numbers")
export class ThreeNumbers extends Figure {
  /** The cells that the clicker visits, separated by spaces. */
  @property() cells = "";
  /** Sets h against the true remainder, in place of adding it to g. */
  @property({ type: Boolean }) remainder = false;
  @state() private chosen: number | undefined;

  override get beats(): number {
    return this.cells.split(" ").length;
  }

  override showBeat(beat: number): void {
    this.chosen = Number(this.cells.split(" ")[beat]);
  }

  protected override render(): TemplateResult {
    const map = this.world as MapHandle;
    const { query } = this.setup;
    const cell = this.chosen ?? Number.parseInt(this.cells, 10);
    const way = map.search(this.remainder ? { start: cell, goal: query.goal } : { start: query.start, goal: cell });
    const { h = 0, holds } = this.memo("audit", [], () => audited(map, query)).checkNode(cell) ?? {};
    const corner = cell - (cell % map.cols) + (query.goal % map.cols);
    const [dx, dy] = [Math.abs(corner - cell), Math.abs(corner - query.goal) / map.cols];
    const [tone, wayName] = this.remainder ? (["path", "настоящий остаток"] as const) : (["g", "пройдено"] as const);
    const scene: GridScene = {
      map,
      paths:
        way.cost === undefined
          ? []
          : [
              { cells: way.path, tone },
              { cells: [cell, corner, query.goal], tone: "h", dashed: true },
            ],
      rings: [{ cell }],
      markers: ends(query.start, query.goal),
    };
    const [cost, estimate] = [way.cost ?? 0, term("h", `${dx} + ${dy} = ${number(h)}`)];
    const numbers = this.remainder
      ? html`${estimate}, а на деле до флага <b>${number(cost)}</b>: оценка ${holds ? "не завышена" : "завышена"}.`
      : html`${term("g", cost)}, ${estimate}, ${term("f", `${number(cost)} + ${number(h)} = ${number(cost + h)}`)}`;
    return html`
      <hp-grid .scene=${scene} label="Выбери клетку" pickable @cell-pick=${(event: CustomEvent<number>) => (this.chosen = event.detail)}></hp-grid>
      <p class="story" aria-live="polite">${way.cost === undefined ? "На гору не взойти, и поиск её не оценивает." : numbers}</p>
      <div class="legend">
        ${lineKey(TONES[tone], wayName)}${lineKey(TONES.h, "оценка остатка", true)}
        ${this.labLink(() => ({ ...this.setup, queries: [query] }))}
      </div>
    `;
  }
}
