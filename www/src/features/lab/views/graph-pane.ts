import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { HpElement } from "../../../base/element";
import { Measure } from "../../../base/measure";
import type { GraphScene } from "../../../pictures/graph";
import type { Point } from "../../../pictures/graph/geometry";
import type { GraphEditor } from "./graph-editor";
import { pictureSize } from "./graph-sheet";
import { button } from "./part";

/** The pane's greatest height: a share of the window's, but not below so many ems. */
const WINDOW_SHARE = 0.66;
const LEAST_HEIGHT = 18;
/** Ems that the pane's border takes. */
const BORDER = 0.2;
/** A graph that must shrink below the first is offered at the second. */
const SMALL_SCALE = 0.65;
const READABLE_SCALE = 0.85;

/** One search's graph. It opens whole; once enlarged it scrolls, together with the other searches' panes. */
@customElement("hp-lab-graph")
export class GraphPane extends HpElement {
  @property({ attribute: false }) graphEditor!: GraphEditor;
  @property({ attribute: false }) scene!: GraphScene;
  @property() label = "";
  /** 1 shows the whole graph. */
  @property({ type: Number }) zoom = 1;

  @property({ attribute: false }) onZoom: (zoom: number) => void = () => {};

  private readonly measure = new Measure(this);
  /** The point in the middle of the pane, as shares of the picture. */
  private middle: Point = [0.5, 0.5];

  protected override render(): TemplateResult {
    const { scene, graphEditor } = this;
    const { sheet } = graphEditor;
    const paneWidth = this.measure.width - BORDER;
    const tallest = Math.max(LEAST_HEIGHT, (WINDOW_SHARE * innerHeight) / this.measure.em);
    // A drag does not change the size, or the picture would move under the finger.
    const inputs = [sheet, paneWidth, scene.showsH, scene.longestNote, scene.graph.vertices.length];
    const [width, height] = this.memo("size", inputs, () => pictureSize(scene, sheet, paneWidth));
    const fit = Math.min(1, paneWidth / width, (tallest - BORDER) / height);
    const scale = this.zoom * fit;
    const toggle = (): void => this.onZoom(this.zoom > 1 ? 1 : READABLE_SCALE / fit);
    const move = ({ detail }: HTMLElementEventMap["vertex-move"]): void =>
      graphEditor.moveVertex(detail.index, detail.position);
    return html`<div class="lab-sheet ${this.zoom > 1 ? "zoomed" : ""}" style="max-height: ${tallest}em" @scroll=${this.shareScroll}>
      <div style="width: ${width * scale}em; height: ${height * scale}em">
        <hp-graph .scene=${scene} label=${this.label} pickable="vertices edges"
          style="--graph-width: ${width}em; --graph-height: ${height}em; transform: scale(${scale})" @vertex-move=${move}
          @vertex-pick=${(event: CustomEvent<number>) => graphEditor.pickVertex(event.detail)}
          @edge-pick=${(event: CustomEvent<number>) => graphEditor.select({ kind: "edge", index: event.detail })}></hp-graph>
      </div>
    </div>
    ${fit < SMALL_SCALE ? button(this.zoom > 1 ? "Весь граф" : "Крупнее", toggle, "lab-fit") : nothing}`;
  }

  protected override updated(changes: PropertyValues): void {
    if (!changes.has("zoom")) return;
    if (this.zoom === 1) {
      this.middle = [0.5, 0.5];
      return;
    }
    const box = this.firstElementChild as HTMLElement;
    const [x, y] = this.middle;
    box.scrollTo(x * box.scrollWidth - box.clientWidth / 2, y * box.scrollHeight - box.clientHeight / 2);
  }

  private shareScroll(event: Event): void {
    const box = event.target as HTMLElement;
    const { scrollLeft, scrollTop } = box;
    this.middle = [
      (scrollLeft + box.clientWidth / 2) / box.scrollWidth,
      (scrollTop + box.clientHeight / 2) / box.scrollHeight,
    ];
    // A pane that has only followed must not pull back the one that has moved on meanwhile.
    if (box.dataset.followed === `${scrollLeft} ${scrollTop}`) return;
    delete box.dataset.followed;
    for (const other of this.closest(".lab-panels")?.querySelectorAll<HTMLElement>(".lab-sheet") ?? []) {
      if (other === box) continue;
      other.scrollTo(scrollLeft, scrollTop);
      other.dataset.followed = `${other.scrollLeft} ${other.scrollTop}`;
    }
  }
}
