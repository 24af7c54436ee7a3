import { type MapHandle, packKey } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { CELLS, counted, number } from "../../common/russian";
import { slider } from "../../elements/controls";
import { Figure } from "../../elements/figure/figure";
import { tintKey } from "../../elements/grid/legend";
import { FAULT_TINTS, type GridScene, NO_TINT, overlayOn } from "../../elements/grid/scene";
import { Playback } from "../../elements/trace/playback";
import { term } from "../../elements/trace/story";

const MULTIPLIERS = [100, 250, 500, 750, 1000, 1023, 1024, 2000, 10_000];
const BEATS = [10_000, 1000, 1024];

/** The key f·multiplier + cell for a cell that the reader drags, and what comes out of it again. */
@customElement("hp-packed-key")
export class PackedKeyFigure extends Figure {
  @state() private multiplier = 1000;
  @state() private chosen: number | undefined;

  override get beats(): number {
    return BEATS.length;
  }

  override showBeat(beat: number): void {
    [this.multiplier, this.chosen] = [BEATS[beat] ?? 1000, undefined];
  }

  protected override render(): TemplateResult {
    const { multiplier } = this;
    const map = this.world as MapHandle;
    const playback = this.memo("playback", [], () => new Playback(map, this.setup.query));
    const [cell, count] = [this.chosen ?? playback.query.goal, map.rows * map.cols];
    playback.seek();
    const { f = 0 } = playback.run.facts(cell);
    const { key, unpackedF, unpackedCell, intact, corruptedCells } = packKey(f, cell, multiplier, count);
    const scene: GridScene = {
      map,
      overlay: overlayOn(
        map,
        Array.from({ length: corruptedCells }, (_, index) => count - 1 - index),
      ),
      paths: intact ? [] : [{ cells: [cell, unpackedCell], tone: "bad", dashed: true }],
      rings: [{ cell: unpackedCell, tone: intact ? "good" : "bad" }],
      markers: [{ kind: "squad", cell, movable: true }],
    };
    const by = number(multiplier);
    return html`
      <div class="split">
        <hp-grid .scene=${scene} label="Клетка и то, что от неё осталось в ключе" pickable
          @cell-pick=${(event: CustomEvent<number>) => (this.chosen = event.detail)}
          @marker-move=${(event: HTMLElementEventMap["marker-move"]) => (this.chosen = event.detail.cell)}></hp-grid>
        <div class="stack" aria-live="polite">
          <p>Упакуем ${term("f", f)} и клетку ${cell}:</p>
          <p class="sum"><span class="f">${f}</span> · ${by} + ${cell} = <b>${number(key)}</b></p>
          <p>Распакуем обратно:</p>
          <p class="sum">${number(key)} // ${by} = <b class="f">${unpackedF}</b><br />${number(key)} % ${by} = <b>${unpackedCell}</b></p>
          <p class=${intact ? "good" : "bad"}>
            <b>${intact ? "✓ Вернулась та же клетка." : `✗ Вместо клетки ${cell} вышла ${unpackedCell}.`}</b>
          </p>
          <p>${corruptedCells > 0 ? `Портится ${counted(corruptedCells, CELLS)} из ${count}.` : "Множителя хватает на всю карту."}</p>
        </div>
      </div>
      <div class="controls">
        ${slider(
          {
            label: "Множитель",
            value: MULTIPLIERS.indexOf(multiplier),
            min: 0,
            max: MULTIPLIERS.length - 1,
            shown: by,
          },
          (index) => (this.multiplier = MULTIPLIERS[index] ?? multiplier),
        )}
      </div>
      <div class="legend">
        ${tintKey(FAULT_TINTS[1] ?? NO_TINT, "номер не помещается в ключ")}
        ${this.labLink(() => ({ ...this.setup, queries: [playback.query] }))}
      </div>
    `;
  }
}
