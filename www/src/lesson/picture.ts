import { MapHandle } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { Figure } from "../elements/figure/figure";
import { swatch, terrainKey } from "../elements/grid/legend";
import { ends } from "../elements/grid/scene";
import { TERRAINS } from "../elements/grid/terrain";

/** A map with its key, or a graph, before any search. */
@customElement("hp-picture")
export class Picture extends Figure {
  @property() label = "";

  protected override render(): TemplateResult {
    const { world: map, label } = this;
    const { start, goal } = this.setup.query;
    if (!(map instanceof MapHandle)) {
      return html`<hp-graph .scene=${{ graph: { ...map.data(), start, goal }, showsH: true }} label=${label}></hp-graph>`;
    }
    const grounds = new Set(Array.from({ length: map.rows * map.cols }, (_, cell) => map.ground(cell)));
    return html`
      <hp-grid .scene=${{ map, markers: ends(start, goal) }} label=${label}></hp-grid>
      <div class="legend map-key">
        <span class="key">${swatch("squad")}отряд</span><span class="key">${swatch("flag")}цель</span>
        ${TERRAINS.filter((_, ground) => grounds.has(ground)).map(terrainKey)}
      </div>
    `;
  }
}
