import { type ChangedMap, changeMountains, type MapHandle, type MountainChange } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import * as v from "valibot";
import { listed, number } from "../../../base/russian";
import { openWorld } from "../../../engine/world";
import { Figure } from "../../../pictures/figure/figure";
import { indexBelow } from "../../../pictures/figure/kept";
import { ends, namedCell } from "../../../pictures/grid/scene";
import { labelScene, tellLabels } from "./label-scene";

/** A mountain that falls and rises, and the work of keeping the labels right each time. */
@customElement("hp-pass")
export class PassFigure extends Figure {
  /** The mountain that the button fells and raises. */
  @property({ type: Number }) pass = 0;

  /** The cells on which a mountain fell or rose, in order. */
  private readonly flipped = this.keep<number[]>(
    "flipped",
    [],
    v.array(indexBelow(() => this.original.rows * this.original.cols)),
  );

  private get original(): MapHandle {
    return this.world as MapHandle;
  }

  private get changed(): ChangedMap {
    const cells = this.flipped.value;
    return this.memo("changed", [cells], () => changeMountains(this.original, Uint32Array.from(cells)));
  }

  override get beats(): number {
    return 3;
  }

  override get beat(): number {
    return Math.min(this.flipped.value.length, 2);
  }

  /** She has seen a mountain fall, and one rise. */
  protected override get isTried(): boolean {
    return new Set(this.changed.changes.map(({ fell }) => fell)).size === 2;
  }

  override showBeat(beat: number): void {
    this.flipped.value = Array(beat).fill(this.pass);
  }

  protected override render(): TemplateResult {
    const { changed, pass } = this;
    const { labels, changes } = changed;
    const map = this.memo("map", [changed], () => openWorld("map", changed.map) as MapHandle);
    const { start, goal } = this.setup.query;
    const last = changes.at(-1);
    const scene = { ...labelScene(map, labels), markers: ends(start, goal), rings: [namedCell(last?.cell ?? pass)] };
    const bar = (name: string, fell: boolean): TemplateResult => {
      const cells = changes.filter((change) => change.fell === fell).at(-1)?.labelled;
      return html`<div>${name}: <b>${cells === undefined ? "—" : number(cells)}</b>
        <div class="work-bar" style="--share: ${(cells ?? 0) / labels.length}"></div></div>`;
    };
    return html`
      <div class="split">
        <hp-grid .scene=${scene} label="Метки и перевал" pickable
          @cell-pick=${(event: CustomEvent<number>) => this.flip(event.detail)}></hp-grid>
        <div class="stack">
          <div class="controls">
            <button type="button" class="primary" @click=${() => this.flip(pass)}>${map.cost(pass) ? "Закрыть" : "Открыть"} перевал</button>
            ${this.resetButton()}
          </div>
          <p>Отряд и флаг: <b>${tellLabels(map, labels, start, goal)}</b>.</p>
          <div>Сколько клеток пришлось пометить,${bar("когда гора рухнула", true)}${bar("когда гора выросла", false)}</div>
        </div>
      </div>
      <p class="story" aria-live="polite">${
        last
          ? tellChange(last)
          : `Открой перевал в клетке ${pass}, а потом закрой. Или нажми на любую клетку: гора рухнет или вырастет.`
      }</p>
    `;
  }

  private flip(cell: number): void {
    this.flipped.value = [...this.flipped.value, cell];
  }
}

function tellChange({ fell, cell, joined: [kept, ...merged] }: MountainChange): string {
  if (!fell) return `В клетке ${cell} выросла гора. Разъединять метки мы не умеем, поэтому размечаем всю карту заново.`;
  const fall = `Гора в клетке ${cell} рухнула`;
  if (kept === undefined) return `${fall}. Кругом одни горы, поэтому клетка получает новую метку.`;
  if (merged.length === 0) return `${fall}: клетка получает метку соседей, ${kept}. Сливать нечего.`;
  const others = `${merged.length > 1 ? "метки" : "метка"} ${listed(merged.map(String))}`;
  return `${fall}: помечаем одну эту клетку и записываем, что ${others} теперь то же, что ${kept}.`;
}
