import { type MapHandle, waveVisits } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { counted, EXPANSIONS } from "../../../base/russian";
import { Mistake } from "../../../lesson/mistake";
import { worldView } from "../../../lesson/picture";
import { ends, type GridScene, NO_TINT, type Tint } from "../../../pictures/grid/scene";

/** By the number of digits in a cell's count, and apart from them the cells expanded just once. */
const TINTS: readonly Tint[] = [
  NO_TINT,
  { colour: [255, 213, 166, 245] },
  { colour: [253, 160, 140, 245] },
  { colour: [232, 96, 128, 245] },
  { colour: [190, 166, 242, 245] },
];
const ONCE = TINTS.length - 1;

/** A wave that forgets where it has been, against one that remembers. */
@customElement("hp-no-memory")
export class NoMemory extends Mistake {
  protected override preview(): TemplateResult {
    return worldView(this.world, this.setup.query, "До поиска");
  }

  protected override renderSides(): TemplateResult {
    const map = this.world as MapHandle;
    const { start, goal } = this.setup.query;
    const { times, expanded } = this.memo("visits", [this.mended], () => waveVisits(map, start, goal, this.mended));
    const tintOf = (count: number): number => (count === 1 ? ONCE : Math.min(String(count || "").length, ONCE - 1));
    const scene: GridScene = {
      map,
      markers: ends(start, goal),
      overlay: { codes: Uint8Array.from(times, tintOf), tints: TINTS },
      text: (cell) => (times[cell] ? String(times[cell]) : undefined),
    };
    return html`
      ${this.toggle("в очередь идут все", "только новые клетки")}
      <hp-grid .scene=${scene} label="Сколько раз раскрыта каждая клетка"></hp-grid>
      <p class="story" role="status">
        В клетке написано, сколько раз её раскрыли. Всего <b>${counted(expanded, EXPANSIONS)}</b>.
        ${this.mended ? "Ни одного повтора." : "Волна ходит туда и обратно."}
      </p>
    `;
  }
}
