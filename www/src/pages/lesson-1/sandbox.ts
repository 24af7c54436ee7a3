import type { MapHandle, Query, Terrain } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { segmented } from "../../elements/controls";
import { Figure } from "../../elements/figure/figure";
import { terrainKey } from "../../elements/grid/legend";
import type { GridScene } from "../../elements/grid/scene";
import { TERRAINS } from "../../elements/grid/terrain";
import { Playback } from "../../elements/trace/playback";
import type { LabScene } from "../../works/handoff";

const TOOLS = [[undefined, "Двигать"], ...TERRAINS.map((terrain) => [terrain, terrainKey(terrain)] as const)] as const;

/** A figure whose map the reader paints, and whose squad and flag she drags. */
export class Sandbox extends Figure {
  @state() private brush: Terrain | undefined;
  @state() private moved: Partial<Query> = {};

  protected get map(): MapHandle {
    return this.world as MapHandle;
  }

  protected get playback(): Playback {
    const { map, moved } = this;
    return this.memo("playback", [map.revision, moved], () => new Playback(map, { ...this.setup.query, ...moved }));
  }

  /** Called after each change of the map or of its ends. */
  protected edited(): void {}

  protected board(scene: GridScene, label: string): TemplateResult {
    const move = ({ detail: { index, cell } }: HTMLElementEventMap["marker-move"]): void => {
      this.moved = { ...this.moved, [index === 0 ? "start" : "goal"]: cell };
      this.edited();
    };
    const paint = ({ detail }: HTMLElementEventMap["cell-paint"]): void => {
      for (const cell of detail.cells) this.map.paint(cell, this.brush ?? "meadow");
      this.edited();
      this.requestUpdate();
    };
    return html`<hp-grid .scene=${scene} label=${label} ?paintable=${this.brush !== undefined}
      ?zoomable=${Math.max(this.map.rows, this.map.cols) > 24} @marker-move=${move} @cell-paint=${paint}></hp-grid>`;
  }

  protected tools(): TemplateResult {
    return html`<div class="controls tools">${segmented("Инструмент", TOOLS, this.brush, (brush) => (this.brush = brush))}</div>`;
  }

  protected scene(expanded?: number): LabScene {
    return { kind: "map", text: this.map.text(), queries: [this.playback.query], expanded };
  }
}
