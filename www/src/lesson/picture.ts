import { MapHandle, type Query } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { World } from "../engine/world";
import { Figure } from "../pictures/figure/figure";
import { swatch, terrainKey } from "../pictures/grid/legend";
import { ends } from "../pictures/grid/scene";
import { TERRAINS } from "../pictures/grid/terrain";

/** A map with its key, or a graph, before any search. */
@customElement("hp-picture")
export class Picture extends Figure {
  @property() label = "";

  protected override render(): TemplateResult {
    const { world } = this;
    this.toggleAttribute("on-map", world instanceof MapHandle);
    return html`${worldView(world, this.setup.query, this.label)}${world instanceof MapHandle ? mapKey(world) : nothing}`;
  }
}

/** A map or a graph with its two ends, and no search on it. */
export function worldView(world: World, { start, goal }: Query, label: string): TemplateResult {
  return world instanceof MapHandle
    ? html`<hp-grid .scene=${{ map: world, markers: ends(start, goal) }} label=${label}></hp-grid>`
    : html`<hp-graph .scene=${{ graph: { ...world.data(), start, goal }, showsH: true }} label=${label}></hp-graph>`;
}

function mapKey(map: MapHandle): TemplateResult {
  const grounds = new Set(Array.from({ length: map.rows * map.cols }, (_, cell) => map.ground(cell)));
  return html`<div class="legend map-key">
    <span class="key">${swatch("squad")}отряд</span><span class="key">${swatch("flag")}цель</span>
    ${TERRAINS.filter((_, ground) => grounds.has(ground)).map(terrainKey)}
  </div>`;
}
