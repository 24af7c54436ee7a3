import { fanGraph, type GraphData, GraphHandle, staleWork } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import * as v from "valibot";
import { counted, ENTRIES } from "../../../base/russian";
import { Mistake } from "../../../lesson/mistake";
import type { ChartScene } from "../../../pictures/chart";
import { slider } from "../../../pictures/controls";
import { WHOLE } from "../../../pictures/figure/kept";
import type { GraphScene } from "../../../pictures/graph";

const NARROWEST = 2;
const WIDEST = 40;
const WIDEST_DRAWN = 5;

/** A fan in which every vertex is improved once: deleting each stale entry against leaving it in the heap. */
@customElement("hp-fan")
export class FanFigure extends Mistake {
  /** Set by the slider. Otherwise the fan is narrow in the first example and widest in the second. */
  private readonly chosen = this.keepView<number | undefined>(
    "width",
    undefined,
    v.pipe(WHOLE, v.minValue(NARROWEST), v.maxValue(WIDEST)),
  );

  private get width(): number {
    return this.chosen.value ?? (this.example === 0 ? 4 : WIDEST);
  }

  protected override get examples(): number {
    return 2;
  }

  override showBeat(beat: number): void {
    super.showBeat(beat);
    this.chosen.reset();
  }

  protected override preview(): TemplateResult {
    return html`<hp-graph .scene=${this.picture()} label="Веер: из s и из a в каждую вершину"></hp-graph>`;
  }

  protected override renderSides(): TemplateResult {
    const { width, mended } = this;
    const works = this.memo("works", [], () => Array.from({ length: WIDEST }, (_, index) => staleWork(index + 1)));
    const { improvements = 0, scanned = 0, emptyPops = 0 } = works[width - 1] ?? {};
    // The axes grow with the fan, or four vertices would be a speck in the corner.
    const shown = works.slice(0, Math.max(width, 6));
    const chart: ChartScene = {
      series: [
        { name: "просмотры", tone: "bad", points: shown.map((work, index) => [index + 1, work.scanned]) },
        {
          name: "лишние записи",
          tone: "good",
          shape: "dashed",
          points: shown.map((work, index) => [index + 1, work.emptyPops]),
        },
      ],
      xLabel: "вершин в веере",
      current: width,
    };
    const price = mended
      ? html`Устаревшие записи остаются в куче, и потом мы их пропускаем: всего <b>${counted(emptyPops, ENTRIES)}</b>.`
      : html`Каждый раз ищем в куче устаревшую запись: всего <b>${counted(scanned, ["просмотр", "просмотра", "просмотров"])}</b>.`;
    const widths = { label: "Вершин в веере", value: width, min: NARROWEST, max: WIDEST };
    return html`
      ${this.toggle("удаляем сразу", "ленивое удаление")}
      <div class="split">
        ${this.preview()}
        <hp-chart .scene=${chart} label="Лишняя работа в зависимости от ширины веера"></hp-chart>
      </div>
      <div class="controls">${slider(widths, (value) => (this.chosen.value = value))}</div>
      <p class="story" aria-live="polite">${counted(improvements, ["улучшение", "улучшения", "улучшений"])}. ${price}</p>
    `;
  }

  /** s and a above a column of the fan's vertices. A wide fan is abridged. */
  private picture(): GraphScene {
    const drawn = Math.min(this.width, WIDEST_DRAWN);
    const graph = this.memo("drawn", [drawn], () => dataOf(drawn));
    const vertices = graph.vertices.map((vertex, index): GraphData["vertices"][number] => {
      const ray = index - 1;
      if (ray < 1) return { ...vertex, position: [2 * index, 0] };
      if (ray > drawn) return { ...vertex, position: [2, drawn] };
      const name = ray === drawn ? `v${this.width}` : ray === drawn - 1 && this.width > drawn ? "…" : vertex.name;
      return { ...vertex, name, position: [1, ray] };
    });
    const edge: GraphScene["edge"] = (index) => {
      const { from, to = 0 } = graph.edges[index] ?? {};
      const isRay = to >= 2 && to < 2 + drawn;
      // One label a side: the rays all weigh the same.
      return { look: from === 1 ? "best" : "", label: isRay && to !== 1 + drawn ? "" : undefined };
    };
    return { graph: { ...graph, vertices }, edge };
  }
}

function dataOf(width: number): GraphData {
  const graph = GraphHandle.open(fanGraph(width));
  const data = graph.data();
  graph.free();
  return data;
}
