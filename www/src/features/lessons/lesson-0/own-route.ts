import { type MapHandle, type Route, walkRoute } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import * as v from "valibot";
import { counted, number, STEPS } from "../../../base/russian";
import { Figure } from "../../../pictures/figure/figure";
import { indexBelow } from "../../../pictures/figure/kept";
import { swatch, terrainKey } from "../../../pictures/grid/legend";
import type { GridScene } from "../../../pictures/grid/scene";

/** She leads the squad to the flag, and the page prices her route. */
@customElement("hp-own-route")
export class OwnRoute extends Figure {
  private readonly cells = this.keep<number[]>("cells", [], v.array(indexBelow(() => this.map.rows * this.map.cols)));
  private readonly showsBest = this.keepView("best", false, v.boolean());

  private get map(): MapHandle {
    return this.world as MapHandle;
  }

  private get route(): Route {
    return this.memo("route", [this.cells.value], () => this.walk(this.cells.value));
  }

  override get beats(): number {
    return 3;
  }

  override get beat(): number {
    return this.showsBest.value ? 2 : Number(this.route.excess !== undefined);
  }

  protected override get isTried(): boolean {
    return this.beat > 0;
  }

  /** The bare map; a finished route, which is the straight one unless the class has drawn its own; the cheapest. */
  override showBeat(beat: number): void {
    if (beat === 0) this.cells.value = [];
    else if (this.route.excess === undefined) this.cells.value = [...this.pathOf("greedy")];
    this.showsBest.value = beat === 2;
  }

  protected override render(): TemplateResult {
    const { map, route } = this;
    const { start, goal } = this.setup.query;
    const best = this.showsBest.value ? [{ cells: this.pathOf("dijkstra"), tone: "best" as const, dashed: true }] : [];
    const scene: GridScene = {
      map,
      paths: [{ cells: route.cells, showsDearCells: true }, ...best],
      markers: [
        { kind: "flag", cell: goal },
        // At the flag the squad goes back to its start, so that both ends show and a new route can be dragged.
        { kind: "squad", cell: route.excess === undefined ? (route.cells.at(-1) ?? start) : start, movable: true },
      ],
    };
    const drag = ({ detail: { cell, first } }: HTMLElementEventMap["marker-move"]): void => {
      if (first && route.excess !== undefined) this.cells.value = [];
      if (this.route.excess === undefined) this.lead(cell);
    };
    return html`
      <hp-grid .scene=${scene} label="Проложи маршрут" pickable @marker-move=${drag}
        @cell-pick=${({ detail }: CustomEvent<number>) => this.lead(detail)}></hp-grid>
      <div class="controls">
        <button type="button" @click=${() => this.reset()}>Начать сначала</button>
        <button type="button" aria-pressed=${this.showsBest.value}
          @click=${() => (this.showsBest.value = !this.showsBest.value)}>Показать лучший путь</button>
      </div>
      <p class="story" role="status">${this.tell(route)}</p>
      <div class="legend">
        <span class="key">${swatch("squad")}отряд</span><span class="key">${swatch("flag")}флаг</span>
        ${(["meadow", "forest", "swamp", "mountain"] as const).map(terrainKey)}
      </div>
    `;
  }

  private tell({ cells, cost, parts, excess }: Route): unknown {
    const least = this.walk(this.pathOf("dijkstra")).cost;
    const answer = this.showsBest.value ? `Самый дешёвый путь (пунктир) стоит ${number(least)}.` : "";
    if (cells.length === 1) return answer || "Потяни отряд к флагу или нажимай на клетки одну за другой.";
    const sum = parts.map((part) => `${part.count}·${number(part.cost)}`).join(" + ");
    const price = html`${counted(cells.length - 1, STEPS)}, цена ${sum} = <b>${number(cost)}</b>.`;
    if (excess === undefined) return html`${price} ${answer || "Веди дальше; шаг назад стирает ход."}`;
    if (excess === 0) return html`${price} <b class="good">Дешевле не бывает!</b>`;
    return html`${price} ${answer || `Отряд у флага, но можно дешевле на ${number(excess)}. Попробуешь?`}`;
  }

  private lead(cell: number): void {
    const { cells } = this.walk([...this.route.cells, cell]);
    this.cells.value = cells.length > 1 ? cells : [];
  }

  private walk(targets: ArrayLike<number>): Route {
    const { start, goal } = this.setup.query;
    return walkRoute(this.map, start, goal, Uint32Array.from(targets));
  }

  private pathOf(algorithm: "greedy" | "dijkstra"): Uint32Array {
    return this.memo(algorithm, [], () => this.map.search({ ...this.setup.query, algorithm }).path);
  }
}
