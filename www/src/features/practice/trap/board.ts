import { type Level, MapHandle, paintTrap, type Terrain, viewTrap } from "astar-wasm";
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
    "trap-paint": CustomEvent<{ cells: number[]; terrain: Terrain }>;
  }
}

/** The search to be fooled, and what may be put in its way. */
export type TrapRules = Pick<Level, "start" | "goal" | "weight" | "brushes"> &
  Partial<Pick<Level, "algorithm" | "budget">>;

/** The board of «Обмани поиск», at every level. A stroke that begins on the brush's own ground erases. */
@customElement("hp-trap-board")
export class TrapBoard extends HpElement {
  @property({ attribute: false }) rules!: TrapRules;
  /** The map as it is painted now. */
  @property({ attribute: false }) text = "";
  @property({ type: Boolean }) showsSearch = false;
  @property({ type: Boolean }) readonly = false;
  @state() private chosen: Terrain | undefined;
  private isErasing = false;

  private get map(): MapHandle {
    return this.memo("map", [this.text], () => MapHandle.open(this.text));
  }

  private get brushes(): Terrain[] {
    return [...this.rules.brushes, "meadow"];
  }

  private get brush(): Terrain {
    return this.brushes.find((brush) => brush === this.chosen) ?? this.brushes[0] ?? "meadow";
  }

  protected override render(): TemplateResult {
    const { map, readonly, showsSearch } = this;
    const { budget } = this.rules;
    const brushes = this.brushes.map((brush) => [brush, terrainKey(brush)] as const);
    const left = (budget ?? 0) - this.text.replace(/[.\s]/g, "").length;
    const scene = this.memo("scene", [map, showsSearch], () => this.scene());
    return html`
      ${readonly ? nothing : segmented("Кисть", brushes, this.brush, (brush) => (this.chosen = brush))}
      <hp-grid .scene=${scene} ?paintable=${!readonly} label="Карта-ловушка" @cell-paint=${this.paint}></hp-grid>
      <div class="legend">
        ${readonly || !budget ? nothing : html`<b class="budget ${left === 0 ? "bad" : ""}">Осталось клеток: ${left} из ${budget}</b>`}
        <span class="key-pair">${lineKey(TONES.path, "путь поиска")}${lineKey(TONES.best, "самый дешёвый", true)}</span>
      </div>
    `;
  }

  private scene(): GridScene {
    const { map } = this;
    const { start, goal, algorithm, weight } = this.rules;
    if (!this.showsSearch) return { map, markers: ends(start, goal) };
    const playback = this.memo("playback", [map], () => new Playback(map, { start, goal, algorithm, weight }));
    const scene = gridScene(playback, playback.seek());
    const best = map.search({ start, goal, algorithm: "dijkstra" });
    if (best.cost === playback.outcome.cost) return scene;
    return { ...scene, paths: [...(scene.paths ?? []), { cells: best.path, tone: "best", dashed: true }] };
  }

  private paint({ detail: { cells, first } }: HTMLElementEventMap["cell-paint"]): void {
    if (first) this.isErasing = cells.some((cell) => TERRAINS[this.map.ground(cell)] === this.brush);
    const free = cells.filter((cell) => cell !== this.rules.start && cell !== this.rules.goal);
    this.emit("trap-paint", { cells: free, terrain: this.isErasing ? "meadow" : this.brush });
  }
}

/** A level's board with the trap that this code holds. Without `onChange` it is only to be looked at. */
export function levelBoard(
  level: Level,
  code: string,
  showsSearch = true,
  onChange?: (code: string) => void,
): TemplateResult {
  // The next event of a quick stroke may come before the board is drawn again.
  let latest = code;
  const paint = ({ detail: { cells, terrain } }: HTMLElementEventMap["trap-paint"]): void => {
    const before = latest;
    latest = paintTrap(level.id, before, Uint32Array.from(cells), terrain);
    if (latest !== before) onChange?.(latest);
  };
  return html`<hp-trap-board .rules=${level} .text=${viewTrap(level.id, code).map} .showsSearch=${showsSearch}
    ?readonly=${!onChange} @trap-paint=${paint}></hp-trap-board>`;
}
