import { type MapHandle, type Upheaval, upheaval } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { CELLS, counted } from "../../common/russian";
import { Figure } from "../../elements/figure/figure";
import { ends } from "../../elements/grid/scene";
import { openWorld } from "../../engine/world";
import { labelScene, tellLabels } from "./label-scene";

/** A mountain that falls and rises, and the work of keeping the labels right each time. */
@customElement("hp-pass")
export class PassFigure extends Figure {
  /** The mountain that the button fells and raises. */
  @property({ type: Number }) pass = 0;

  @state() private change: (Upheaval & { cell: number }) | undefined;
  /** Cells labelled by the last fall and the last rise. */
  @state() private work: { fell?: number; rose?: number } = {};
  @state() private edition = 0;

  private get map(): MapHandle {
    return this.memo("map", [this.edition], () => openWorld("map", this.setup.text) as MapHandle);
  }

  override get beats(): number {
    return 3;
  }

  override showBeat(beat: number): void {
    [this.edition, this.change, this.work] = [this.edition + 1, undefined, {}];
    for (let done = 0; done < beat; done++) this.flip(this.pass);
  }

  protected override render(): TemplateResult {
    const { map, pass, work } = this;
    const { start, goal } = this.setup.query;
    const labels = map.labels();
    const scene = {
      ...labelScene(map, labels),
      markers: ends(start, goal),
      rings: [{ cell: this.change?.cell ?? pass }],
    };
    const bar = (name: string, cells: number | undefined): TemplateResult => html`<div>
      ${name}: <b>${cells === undefined ? "?" : counted(cells, CELLS)}</b>
      <div class="work-bar" style="--share: ${(cells ?? 0) / labels.length}"></div>
    </div>`;
    return html`
      <div class="split">
        <hp-grid .scene=${scene} label="Метки и перевал" pickable @cell-pick=${(event: CustomEvent<number>) => this.flip(event.detail)}></hp-grid>
        <div class="stack">
          <p>Отряд и флаг: <b>${tellLabels(map, labels, start, goal)}</b>.</p>
          <p>Сколько клеток пришлось пометить?</p>
          ${bar("Гора рухнула", work.fell)}${bar("Гора выросла", work.rose)}
          <div class="controls">
            <button type="button" class="primary" @click=${() => this.flip(pass)}>${map.cost(pass) ? "Закрыть" : "Открыть"} перевал</button>
          </div>
        </div>
      </div>
      <p class="story" aria-live="polite">${this.story()}</p>
      <div class="legend">${this.labLink(() => ({ kind: "map", text: map.text(), queries: [this.setup.query] }))}</div>
    `;
  }

  private flip(cell: number): void {
    const change = upheaval(this.map, cell);
    this.map.paint(cell, change.fell ? "meadow" : "mountain");
    this.change = { ...change, cell };
    this.work = { ...this.work, [change.fell ? "fell" : "rose"]: change.labelled };
  }

  private story(): string {
    if (!this.change)
      return "Открой перевал в рамке. Или нажми на любую клетку: гора рухнет, а на ровном месте вырастет.";
    const { fell, cell, componentsBefore: before, componentsAfter: after } = this.change;
    const count = before === after ? `Компонент по-прежнему ${after}.` : `Компонент было ${before}, стало ${after}.`;
    return fell
      ? `Гора в клетке ${cell} рухнула: помечаем одну эту клетку и объединяем её метку с метками соседей, если они есть. ${count}`
      : `В клетке ${cell} выросла гора. Разъединять метки мы не умеем, поэтому размечаем всю карту заново. ${count}`;
  }
}
