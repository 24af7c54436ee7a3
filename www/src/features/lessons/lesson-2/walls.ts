import { MapHandle, tightness } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import * as v from "valibot";
import { counted, number } from "../../../base/russian";
import { audited } from "../../../engine/world";
import { slider } from "../../../pictures/controls";
import { beatAmong } from "../../../pictures/figure/beats";
import { Figure } from "../../../pictures/figure/figure";
import { indexBelow } from "../../../pictures/figure/kept";
import { tintKey } from "../../../pictures/grid/legend";
import { ends, type GridScene, NO_TINT, overlayOn, type Tint } from "../../../pictures/grid/scene";
import { term } from "../../../pictures/trace/story";

const EXACT = 5;
const FARTHER: Tint = { colour: [255, 170, 70, 170], pattern: "outline" };

/** Relaxation: as the walls come down, the true remainder in each cell becomes the Manhattan distance. */
@customElement("hp-walls")
export class Walls extends Figure {
  /** The reader's own walls, or else the lesson's. The slider takes them away from the front. */
  private readonly built = this.keep<number[] | undefined>(
    "built",
    undefined,
    v.array(indexBelow(() => this.letters.length)),
  );
  private readonly removed = this.keep(
    "removed",
    0,
    indexBelow(() => this.letters.length),
  );

  private get moments(): number[] {
    return [...new Set([0, Math.floor(this.walls.length / 2), this.walls.length])];
  }

  override get beats(): number {
    return this.moments.length;
  }

  override get beat(): number {
    return beatAmong(this.moments, this.removed.value);
  }

  override showBeat(beat: number): void {
    this.removed.value = this.moments[beat] ?? 0;
  }

  protected override get isTried(): boolean {
    return this.removed.value === this.walls.length;
  }

  private get letters(): string {
    return this.setup.text.replaceAll("\n", "");
  }

  private get walls(): number[] {
    return this.built.value ?? [...this.letters].flatMap((letter, cell) => (letter === "#" ? [cell] : []));
  }

  protected override render(): TemplateResult {
    const [walls, removed, built] = [this.walls, this.removed.value, this.built.value];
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
      this.built.value = standing.includes(cell) ? standing.filter((wall) => wall !== cell) : [...standing, cell];
      this.removed.value = 0;
    };
    const moral =
      farther.length > 0
        ? `Из-за гор остаток больше манхэттена в ${counted(farther.length, ["клетке", "клетках", "клетках"])}, а меньше он не бывает.`
        : `${standing.length > 0 ? "Эти горы никому не мешают" : "Гор нет"}: в каждой клетке точный ответ равен манхэттену.`;
    return html`
      <hp-grid .scene=${scene} pickable label="Настоящий остаток в каждой клетке" @cell-pick=${toggle}></hp-grid>
      <div class="controls">${slider({ label: "Убрано гор", value: removed, min: 0, max: walls.length }, (count) => (this.removed.value = count))}</div>
      <p class="story" aria-live="polite">У отряда остаток <b>${remainder(query.start)}</b>, ${manhattan(query.start)}. ${moral}</p>
      <div class="legend">
        ${tintKey(FARTHER, "остаток больше манхэттена")}
        ${this.resetButton()}
      </div>
    `;
  }
}
