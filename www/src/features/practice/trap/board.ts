import { type Level, MapHandle, paintTrap, type Terrain, type TrapView, viewTrap } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { HpElement } from "../../../base/element";
import { segmented } from "../../../pictures/controls";
import { lineKey, terrainKey } from "../../../pictures/grid/legend";
import { ends, type GridScene, TONES } from "../../../pictures/grid/scene";
import { TERRAINS } from "../../../pictures/grid/terrain";
import { Playback } from "../../../pictures/trace/playback";
import { gridScene } from "../../../pictures/trace/scenes";

declare global {
  interface HTMLElementEventMap {
    /** The trap's new code. */
    "trap-change": CustomEvent<string>;
  }
}

/** A level's map with a trap on it, and the brushes to change it. A stroke that begins on the brush's own ground erases. */
@customElement("hp-trap-board")
export class TrapBoard extends HpElement {
  @property({ attribute: false }) level!: Level;
  @property() code = "";
  @property({ type: Boolean }) showsSearch = false;
  @property({ type: Boolean }) readonly = false;
  @state() private chosen: Terrain | undefined;
  private isErasing = false;

  private get trap(): TrapView {
    return this.memo("trap", [this.level.id, this.code], () => viewTrap(this.level.id, this.code));
  }

  private get map(): MapHandle {
    return this.memo("map", [this.trap], () => MapHandle.open(this.trap.map));
  }

  private get brushes(): Terrain[] {
    return [...this.level.brushes, "meadow"];
  }

  private get brush(): Terrain {
    return this.brushes.find((brush) => brush === this.chosen) ?? this.brushes[0] ?? "meadow";
  }

  protected override render(): TemplateResult {
    const { level, trap, readonly } = this;
    const brushes = this.brushes.map((brush) => [brush, terrainKey(brush)] as const);
    const left = level.budget - trap.cells;
    const scene = this.memo("scene", [trap, this.showsSearch], () => this.scene());
    return html`
      ${readonly ? nothing : segmented("Кисть", brushes, this.brush, (brush) => (this.chosen = brush))}
      <hp-grid .scene=${scene} ?paintable=${!readonly} label="Карта-ловушка" @cell-paint=${this.paint}></hp-grid>
      <div class="legend">
        ${readonly ? nothing : html`<b class="budget ${left === 0 ? "bad" : ""}">Осталось клеток: ${left} из ${level.budget}</b>`}
        <span class="key-pair">${lineKey(TONES.path, "путь поиска")}${lineKey(TONES.best, "самый дешёвый", true)}</span>
      </div>
    `;
  }

  private scene(): GridScene {
    const { map } = this;
    const { start, goal, algorithm, weight } = this.level;
    if (!this.showsSearch) return { map, markers: ends(start, goal) };
    const playback = this.memo("playback", [map], () => new Playback(map, { start, goal, algorithm, weight }));
    const scene = gridScene(playback, playback.seek());
    if (this.trap.result.kind !== "fooled") return scene;
    const best = map.search({ start, goal, algorithm: "dijkstra" }).path;
    return { ...scene, paths: [...(scene.paths ?? []), { cells: best, tone: "best", dashed: true }] };
  }

  private paint({ detail: { cells, first } }: HTMLElementEventMap["cell-paint"]): void {
    if (first) this.isErasing = cells.some((cell) => TERRAINS[this.map.ground(cell)] === this.brush);
    const code = paintTrap(this.level.id, this.code, Uint32Array.from(cells), this.isErasing ? "meadow" : this.brush);
    if (code === this.code) return;
    // At once, or the next event of a quick stroke would paint over the old trap.
    this.code = code;
    this.emit("trap-change", code);
  }
}
