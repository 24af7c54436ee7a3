import { type MapHandle, packKey } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import * as v from "valibot";
import { CELLS, counted, number } from "../../../base/russian";
import { slider } from "../../../pictures/controls";
import { Figure } from "../../../pictures/figure/figure";
import { indexBelow } from "../../../pictures/figure/kept";
import { tintKey } from "../../../pictures/grid/legend";
import { FAULT_TINTS, type GridScene, NO_TINT, namedCell, overlayOn } from "../../../pictures/grid/scene";
import { Playback } from "../../../pictures/trace/playback";
import { term } from "../../../pictures/trace/story";

const MULTIPLIERS = [100, 250, 500, 750, 1000, 1023, 1024, 2000, 10_000];
const BEATS: [number, ...number[]] = [10_000, 1000, 1024];

/** The key f·multiplier + cell for a cell that the reader drags, and what comes out of it again. */
@customElement("hp-packed-key")
export class PackedKeyFigure extends Figure {
  private readonly multiplier = this.keep("multiplier", BEATS[0], v.picklist(MULTIPLIERS));
  private readonly chosen = this.keep<number | undefined>(
    "cell",
    undefined,
    indexBelow(() => (this.world as MapHandle).passableCount()),
  );

  override get beats(): number {
    return BEATS.length;
  }

  override get beat(): number {
    const beat = BEATS.indexOf(this.multiplier.value);
    return beat < 0 ? 0.5 : beat;
  }

  /** She has seen a key go wrong. */
  protected override get isTried(): boolean {
    return this.multiplier.value < (this.world as MapHandle).passableCount();
  }

  override showBeat(beat: number): void {
    [this.multiplier.value, this.chosen.value] = [BEATS[beat] ?? BEATS[0], undefined];
  }

  protected override render(): TemplateResult {
    const multiplier = this.multiplier.value;
    const map = this.world as MapHandle;
    const playback = this.memo("playback", [], () => new Playback(map, this.setup.query));
    const [cell, count] = [this.chosen.value ?? playback.query.goal, map.rows * map.cols];
    playback.seek();
    const { f = 0 } = playback.run.facts(cell);
    const { key, unpackedF, unpackedCell, intact, corruptedCells } = packKey(f, cell, multiplier, count);
    const scene: GridScene = {
      map,
      overlay: overlayOn(
        map,
        Array.from({ length: corruptedCells }, (_, index) => count - 1 - index),
      ),
      arrows: intact ? [] : [{ from: cell, to: unpackedCell }],
      rings: intact ? [{ cell, tone: "good" }] : [namedCell(unpackedCell, "bad")],
      markers: [{ kind: "squad", cell, movable: true }],
    };
    const by = number(multiplier);
    const multipliers = {
      label: "Основание",
      value: MULTIPLIERS.indexOf(multiplier),
      min: 0,
      max: MULTIPLIERS.length - 1,
      shown: by,
    };
    return html`
      <div class="split">
        <hp-grid .scene=${scene} label="Клетка отряда и клетка, которая получится из ключа" pickable
          @cell-pick=${(event: CustomEvent<number>) => (this.chosen.value = event.detail)}
          @marker-move=${(event: HTMLElementEventMap["marker-move"]) => (this.chosen.value = event.detail.cell)}></hp-grid>
        <div class="stack">
          <div class="controls">${slider(multipliers, (index) => (this.multiplier.value = MULTIPLIERS[index] ?? multiplier))}</div>
          <div aria-live="polite">
            <p>Упакуем ${term("f", f)} и клетку отряда, ${cell}:</p>
            <p class="sum"><span class="f">${f}</span> · ${by} + ${cell} = <b>${number(key)}</b></p>
            <p>Распакуем обратно:</p>
            <p class="sum">${number(key)} // ${by} = <b class="f">${unpackedF}</b><br />${number(key)} % ${by} = <b>${unpackedCell}</b></p>
            <p class=${intact ? "good" : "bad"}>
              <b>${intact ? "✓ Вернулась та же клетка." : `✗ Вместо клетки ${cell} вышла ${unpackedCell}.`}</b>
            </p>
            <p>${corruptedCells > 0 ? tintKey(FAULT_TINTS[1] ?? NO_TINT, `Неверно распакуется ${counted(corruptedCells, CELLS)} из ${count}.`) : "Основания хватает на всю карту."}</p>
          </div>
        </div>
      </div>
      <div class="links">${this.resetButton()}</div>
    `;
  }
}
