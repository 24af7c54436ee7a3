import { dijkstraPrices, type GraphHandle } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { number } from "../../../base/russian";
import { Mistake } from "../../../lesson/mistake";
import type { GraphScene } from "../../../pictures/graph";
import { term } from "../../../pictures/trace/terms";

/** Dijkstra that keeps the first price it finds, against one that improves it. */
@customElement("hp-first-price")
export class FirstPrice extends Mistake {
  protected override preview(): TemplateResult {
    return this.picture({});
  }

  protected override renderSides(): TemplateResult {
    const { start, goal } = this.setup.query;
    const { g, path } = dijkstraPrices(this.world as GraphHandle, start, goal, this.mended);
    const names = (this.world as GraphHandle).data().vertices.map(({ name }) => name);
    const way = path.map((node) => names[node]).join(" → ");
    const vertex: GraphScene["vertex"] = (node) => ({ note: term("g", g[node] ?? 0) });
    return html`
      ${this.toggle("первая цена навсегда", "цену можно снизить")}
      ${this.picture({ path, vertex })}
      <p class="story" role="status">
        Путь ${way}, <b>цена ${number(g[goal] ?? 0)}</b>.
        ${this.mended ? "Путь подешевле заменил первую находку." : "Пути подешевле нашлись позже, и поиск их выбросил."}
      </p>
    `;
  }

  private picture(layers: Partial<GraphScene>): TemplateResult {
    const { start, goal } = this.setup.query;
    const graph = this.memo("graph", [], () => ({ ...(this.world as GraphHandle).data(), start, goal }));
    return html`<hp-graph .scene=${{ graph, ...layers }} label="Города и дороги"></hp-graph>`;
  }
}
