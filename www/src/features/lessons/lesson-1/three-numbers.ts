import type { MapHandle } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { number } from "../../../base/russian";
import { audited } from "../../../engine/world";
import { Figure } from "../../../pictures/figure/figure";
import { indexBelow } from "../../../pictures/figure/kept";
import { lineKey } from "../../../pictures/grid/legend";
import { ends, type GridScene, TONES } from "../../../pictures/grid/scene";
import { term } from "../../../pictures/trace/story";

/** g, h and f of a cell that the reader picks, each drawn as the way that it measures. */
@customElement("hp-three-numbers")
export class ThreeNumbers extends Figure {
  /** The cells that the clicker visits, separated by spaces. */
  @property() cells = "";
  /** Sets h against the true remainder, in place of adding it to g. */
  @property({ type: Boolean }) remainder = false;

  private readonly chosen = this.keepView<number | undefined>(
    "cell",
    undefined,
    indexBelow(() => (this.world as MapHandle).rows * (this.world as MapHandle).cols),
  );

  private get visited(): number[] {
    return this.cells.split(" ").map(Number);
  }

  private get cell(): number {
    return this.chosen.value ?? this.visited[0] ?? 0;
  }

  override get beats(): number {
    return this.visited.length;
  }

  override get beat(): number {
    const beat = this.visited.indexOf(this.cell);
    return beat < 0 ? 0.5 : beat;
  }

  override showBeat(beat: number): void {
    this.chosen.value = this.visited[beat];
  }

  protected override render(): TemplateResult {
    const map = this.world as MapHandle;
    const { query } = this.setup;
    const { cell } = this;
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
              {
                cells: [...straight(cell, corner, 1), ...straight(corner, query.goal, map.cols), query.goal],
                tone: "h",
                dashed: true,
              },
            ],
      rings: [{ cell }],
      markers: ends(query.start, query.goal),
    };
    const [cost, estimate] = [way.cost ?? 0, term("h", `${dx} + ${dy} = ${number(h)}`)];
    const numbers = this.remainder
      ? html`${estimate}, а путь до флага стоит <b>${number(cost)}</b>: оценка ${holds ? "не завышена" : "завышена"}.`
      : html`${term("g", cost)}, ${estimate}, ${term("f", `${number(cost)} + ${number(h)} = ${number(cost + h)}`)}`;
    return html`
      <hp-grid .scene=${scene} label="Выбери клетку" pickable @cell-pick=${(event: CustomEvent<number>) => (this.chosen.value = event.detail)}></hp-grid>
      <p class="story" aria-live="polite">${way.cost === undefined ? "На гору не взойти, и поиск её не оценивает." : numbers}</p>
      <div class="legend">${lineKey(TONES[tone], wayName)}${lineKey(TONES.h, "оценка остатка", true)}</div>
    `;
  }
}

/** The cells from `from` up to, but not including, `to`, `stride` apart. */
function straight(from: number, to: number, stride: number): number[] {
  return Array.from({ length: Math.abs(to - from) / stride }, (_, step) => from + Math.sign(to - from) * step * stride);
}
