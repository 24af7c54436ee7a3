import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";
import { HpElement } from "../../common/element";
import { Measure } from "../../common/measure";
import { Gestures, type GestureTarget } from "./gestures";
import { Keys } from "./keys";
import { Painter } from "./painter";
import type { GridScene, Marker } from "./scene";
import { groundName } from "./terrain";
import { Viewport } from "./viewport";

declare global {
  interface HTMLElementEventMap {
    "cell-pick": CustomEvent<number>;
    /** `first` begins a stroke or a drag, and `edit-end` follows its last event. */
    "cell-paint": CustomEvent<{ cells: number[]; first: boolean }>;
    "marker-move": CustomEvent<{ index: number; cell: number; first: boolean }>;
    "view-change": CustomEvent<undefined>;
    "edit-end": CustomEvent<undefined>;
  }
}

const MARKER_NAMES: Record<Marker["kind"], string> = { squad: "отряд", flag: "флаг", landmark: "ориентир" };

/**
 * A map on a canvas. It changes nothing itself: it tells what the reader did, and draws the scene that it is given.
 * CSS sizes it through `--grid-height` and `--cell-max`.
 */
@customElement("hp-grid")
export class Grid extends HpElement implements GestureTarget {
  @property({ attribute: false }) scene?: GridScene;
  /** What the picture is, for a screen reader. */
  @property() label = "Карта";
  /** Picking a cell means something here. */
  @property({ type: Boolean, reflect: true }) pickable = false;
  /** A brush is in hand: dragging paints, and a finger does not scroll the page. */
  @property({ type: Boolean, reflect: true }) paintable = false;
  @property({ type: Boolean, reflect: true }) zoomable = false;

  @state() private pointed: number | undefined;

  readonly view = new Viewport();
  private readonly measure = new Measure(this);
  private readonly painter = new Painter(this.view);
  private readonly keys = new Keys(this.view, this);
  private frame = 0;
  private isVisible = false;
  private readonly visibility = new IntersectionObserver(
    (entries) => {
      this.isVisible = entries.at(-1)?.isIntersecting ?? false;
      this.schedulePaint();
    },
    { rootMargin: "400px" },
  );

  override connectedCallback(): void {
    super.connectedCallback();
    this.visibility.observe(this);
    window.addEventListener("beforeprint", () => this.paintNow(), { signal: this.whileConnected });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.visibility.disconnect();
    cancelAnimationFrame(this.frame);
  }

  get markers(): readonly Marker[] {
    return this.scene?.markers ?? [];
  }

  point(cell: number | undefined): void {
    this.pointed = cell;
  }

  pick(cell: number): void {
    this.emit("cell-pick", cell);
  }

  paint(cells: number[], first: boolean): void {
    this.emit("cell-paint", { cells, first });
  }

  moveMarker(index: number, cell: number, first: boolean): void {
    this.emit("marker-move", { index, cell, first });
  }

  finishEdit(): void {
    this.emit("edit-end", undefined);
  }

  viewChanged(): void {
    this.pointed = undefined;
    this.requestUpdate();
    this.emit("view-change", undefined);
  }

  /** Draws at once, even off screen, and returns the canvas. */
  paintNow(): HTMLCanvasElement | null {
    const canvas = this.querySelector("canvas");
    if (!canvas || !this.scene || canvas.clientWidth === 0) return canvas;
    const { width, height } = canvas.getBoundingClientRect();
    this.view.resize(width, height, this.scene.map.rows, this.scene.map.cols);
    const style = getComputedStyle(canvas);
    const font = { family: style.fontFamily, smallest: Number.parseFloat(style.fontSize) };
    this.painter.paint(canvas, this.scene, font, this.keys.cursor);
    return canvas;
  }

  protected override willUpdate(): void {
    const { rows = 1, cols = 1 } = this.scene?.map ?? {};
    if ((this.pointed ?? 0) >= rows * cols) this.pointed = undefined;
  }

  protected override render(): TemplateResult {
    const { rows = 1, cols = 1 } = this.scene?.map ?? {};
    const canMove = this.markers.some((marker) => marker.movable);
    const isActive = this.pickable || this.paintable || this.zoomable || canMove || this.scene?.describe !== undefined;
    const keys = `Стрелки ведут по клеткам${canMove ? ", Enter берёт и ставит фишку" : ""}${
      this.paintable ? ", Enter красит клетку" : this.pickable ? ", Enter выбирает клетку" : ""
    }.`;
    return html`
      <div class="board" style=${styleMap({ "--rows": rows, "--cols": cols })}>
        <canvas role=${isActive ? "application" : "img"} tabindex=${isActive ? 0 : nothing}
          aria-label="${this.label}, ${rows} на ${cols}. ${isActive ? keys : ""}"
          @keydown=${this.onKey} @blur=${this.leave}></canvas>
        <div aria-live=${this.keys.cursor === undefined ? "off" : "polite"}>${isActive ? this.tip() : nothing}</div>
        ${this.zoomable ? this.zoomButtons() : nothing}
      </div>
    `;
  }

  protected override firstUpdated(): void {
    new Gestures(this.querySelector("canvas") as HTMLCanvasElement, this.view, this);
  }

  protected override updated(changes: PropertyValues): void {
    if (changes.size !== 1 || !changes.has("pointed")) this.schedulePaint();
  }

  private schedulePaint(): void {
    cancelAnimationFrame(this.frame);
    if (this.isVisible) this.frame = requestAnimationFrame(() => this.paintNow());
  }

  private tip(): unknown {
    const { scene, view, pointed: cell } = this;
    if (!scene || cell === undefined) return nothing;
    const [x, y] = view.centreOf(cell);
    const standing = this.markers.flatMap(({ kind, cell: at }, index) =>
      at === cell ? [`; ${MARKER_NAMES[kind]}${index === this.keys.carried?.index ? " (в руке)" : ""}`] : [],
    );
    // Sliding the tip by its own share of the width keeps it inside the figure at both edges.
    const boardLeft = (this.measure.width * this.measure.em - view.width) / 2;
    const share = ((boardLeft + x) / (this.measure.width * this.measure.em)) * 100;
    const isAbove = y > view.height / 2;
    const place = {
      left: `${x}px`,
      top: `${y + (isAbove ? -1 : 1) * (view.cell / 2 + 6)}px`,
      maxWidth: `${this.measure.width * this.measure.em}px`,
      transform: `translate(-${share}%, ${isAbove ? "-100%" : "0"})`,
    };
    return html`<div class="tip" style=${styleMap(place)}>
      <div>Клетка ${cell}: ${groundName(scene.map, cell)}${standing}</div>
      ${scene.describe?.(cell)}
    </div>`;
  }

  private zoomButtons(): TemplateResult {
    return html`<div class="zoom">
      <button type="button" class="icon" aria-label="Приблизить" @click=${() => this.zoomBy(2)}>+</button>
      <button type="button" class="icon" aria-label="Отдалить" @click=${() => this.zoomBy(0.5)}>−</button>
    </div>`;
  }

  zoomBy(factor: number): void {
    this.view.zoomBy(factor);
    if (this.keys.cursor !== undefined) this.view.reveal(this.keys.cursor);
    this.viewChanged();
  }

  private onKey(event: KeyboardEvent): void {
    // The focus may have brought the grid on screen this very frame.
    if (this.view.width === 0) this.paintNow();
    if (!this.keys.press(event)) return;
    event.preventDefault();
    this.requestUpdate();
    this.schedulePaint();
  }

  private leave(): void {
    this.keys.leave();
    this.requestUpdate();
    this.schedulePaint();
  }
}
