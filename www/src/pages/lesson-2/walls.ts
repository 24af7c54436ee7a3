import { MapHandle, tightness } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { counted, number } from "../../common/russian";
import { slider } from "../../elements/controls";
import { Figure } from "../../elements/figure/figure";
import { tintKey } from "../../elements/grid/legend";
import { ends, type GridScene, NO_TINT, overlayOn, type Tint } from "../../elements/grid/scene";
import { term } from "../../elements/trace/story";
import { audited } from "../../engine/world";

const EXACT = 5;
const FARTHER: Tint = { colour: [255, 170, 70, 170], pattern: "outline" };

/** Relaxation: as the walls come down, the true remainder in each cell becomes the Manhattan distance. */
@customElement("hp-walls")
export class Walls extends Figure {
  /** The reader's own walls, or else the lesson's. The slider takes them away from the front. */
  @state() private built: number[] | undefined;
  @state() private removed = 0;

  override get beats(): number {
    return 3;
  }

  override showBeat(beat: number): void {
    this.removed = Math.floor((this.walls.length * beat) / 2);
  }

  private get letters(): string {
    return this.setup.text.replaceAll("\n", "");
  }

  private get walls(): number[] {
    return this.built ?? [...this.letters].flatMap((letter, cell) => (letter === "#" ? [cell] : []));
  }

  protected override render(): TemplateResult {
    const { walls, removed, built } = this;
    const { query, text } = this.setup;
    const standing = walls.slice(removed);
    const map = this.memo("map", [built, removed], () => {
      const map = MapHandle.open(text.replaceAll("#", "."));
      for (const cell of standing) map.setCost(cell, 0);
      return map;
    });
    const audit = this.memo("audit", [map], () => audited(map, query));
    const farther = [...tightness(audit)].flatMap((grade, cell) => (grade < EXACT && map.cost(cell) ? [cell] : []));
    const remainder = (cell: number): string => number(audit.checkNode(cell)?.remainder ?? Number.POSITIVE_INFINITY);
    const manhattan = (cell: number): unknown => term("h", audit.checkNode(cell)?.h ?? 0, "манхэттен");
    const scene: GridScene = {
      map,
      overlay: overlayOn(map, farther, [NO_TINT, FARTHER]),
      markers: ends(query.start, query.goal),
      text: (cell) => (map.cost(cell) ? remainder(cell) : undefined),
      describe: (cell) => (map.cost(cell) ? html`остаток ${remainder(cell)}, ${manhattan(cell)}` : ""),
    };
    const toggle = ({ detail: cell }: CustomEvent<number>): void => {
      if (cell === query.start || cell === query.goal) return;
      this.built = standing.includes(cell) ? standing.filter((wall) => wall !== cell) : [...standing, cell];
      this.removed = 0;
    };
    const moral =
      farther.length > 0
        ? `Из-за стен остаток больше манхэттена в ${counted(farther.length, ["клетке", "клетках", "клетках"])}, а меньше он не бывает.`
        : `${standing.length > 0 ? "Эти стены никому не мешают" : "Стен нет"}: в каждой клетке точный ответ равен манхэттену.`;
    return html`
      <hp-grid .scene=${scene} pickable label="Настоящий остаток в каждой клетке" @cell-pick=${toggle}></hp-grid>
      <div class="controls">${slider({ label: "Убрано стен", value: removed, min: 0, max: walls.length }, (count) => (this.removed = count))}</div>
      <p class="story" aria-live="polite">У отряда остаток <b>${remainder(query.start)}</b>, ${manhattan(query.start)}. ${moral}</p>
      <div class="legend">
        ${tintKey(FARTHER, "остаток больше манхэттена")}
        ${this.labLink(() => ({ kind: "map", text: map.text(), queries: [query] }))}
      </div>
    `;
  }
}
