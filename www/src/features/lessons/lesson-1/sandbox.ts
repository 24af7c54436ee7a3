import type { MapHandle, Terrain } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import * as v from "valibot";
import { openWorld } from "../../../engine/world";
import { segmented } from "../../../pictures/controls";
import { Figure } from "../../../pictures/figure/figure";
import { indexBelow } from "../../../pictures/figure/kept";
import { terrainKey } from "../../../pictures/grid/legend";
import type { GridScene } from "../../../pictures/grid/scene";
import { TERRAINS } from "../../../pictures/grid/terrain";
import { Playback } from "../../../pictures/trace/playback";

/** A figure whose map the reader paints, and whose squad and flag she drags. */
export class Sandbox extends Figure {
  /** The terrains that she may paint, separated by spaces. */
  @property() brushes = "meadow forest mountain";
  @state() private brush: Terrain | undefined;

  private readonly anyCell = indexBelow(() => (this.world as MapHandle).rows * (this.world as MapHandle).cols);
  private readonly painted = this.keep<Record<string, Terrain>>(
    "painted",
    {},
    v.record(
      v.pipe(
        v.string(),
        v.check((cell) => v.is(this.anyCell, Number(cell))),
      ),
      v.picklist(TERRAINS),
    ),
  );
  private readonly moved = this.keep<{ start?: number; goal?: number }>(
    "moved",
    {},
    v.record(v.picklist(["start", "goal"]), this.anyCell),
  );

  protected get map(): MapHandle {
    const painted = this.painted.value;
    return this.memo("map", [painted], () => {
      const map = openWorld("map", this.setup.text) as MapHandle;
      for (const [cell, terrain] of Object.entries(painted)) map.paint(Number(cell), terrain);
      return map;
    });
  }

  protected get playback(): Playback {
    const [map, moved] = [this.map, this.moved.value];
    return this.memo("playback", [map, moved], () => new Playback(map, { ...this.setup.query, ...moved }));
  }

  /** Called after each change of the map or of its ends. */
  protected edited(): void {}

  protected board(scene: GridScene, label: string): TemplateResult {
    const move = ({ detail: { index, cell } }: HTMLElementEventMap["marker-move"]): void => {
      this.moved.value = { ...this.moved.value, [index === 0 ? "start" : "goal"]: cell };
      this.edited();
    };
    const paint = ({ detail: { cells } }: HTMLElementEventMap["cell-paint"]): void => {
      const stroke = Object.fromEntries(cells.map((cell) => [cell, this.brush ?? "meadow"]));
      this.painted.value = { ...this.painted.value, ...stroke };
      this.edited();
    };
    return html`<hp-grid .scene=${scene} label=${label} ?paintable=${this.brush !== undefined}
      ?zoomable=${Math.max(this.map.rows, this.map.cols) > 24} @marker-move=${move} @cell-paint=${paint}></hp-grid>`;
  }

  protected tools(): TemplateResult {
    const terrains = TERRAINS.filter((terrain) => this.brushes.split(" ").includes(terrain));
    const tools = [
      [undefined, "Двигать"] as const,
      ...terrains.map((terrain) => [terrain, terrainKey(terrain)] as const),
    ];
    return html`<div class="controls tools">${segmented("Что делать с картой", tools, this.brush, (brush) => (this.brush = brush))}</div>`;
  }
}
