import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";
import { HpElement } from "../../base/element";
import { Gestures, type GestureTarget } from "./gestures";
import { Keys } from "./keys";
import type { Font } from "./lettering";
import { Painter } from "./painter";
import type { GridScene, Marker } from "./scene";
import { groundName } from "./terrain";
import { Tip } from "./tip";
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

  readonly view = new Viewport();
  private readonly tip = new Tip(this, this.view);
  private readonly painter = new Painter(this.view);
  private readonly keys = new Keys(this.view, this);
  private frame: number | undefined;
  /** The canvas as it was last laid out. Painting reads this, and so never forces a layout. */
  private layout: { width: number; height: number; font: Font } | undefined;
  private readonly resizing = new ResizeObserver(() => {
    this.readLayout();
    if (this.isVisible) this.draw();
  });
  private isVisible = false;
  private readonly visibility = new IntersectionObserver(
    (entries) => {
      this.isVisible = entries.at(-1)?.isIntersecting ?? false;
      this.requestUpdate();
    },
    { rootMargin: "400px" },
  );

  override connectedCallback(): void {
    super.connectedCallback();
    this.visibility.observe(this);
    if (this.canvas) this.resizing.observe(this.canvas);
    window.addEventListener("beforeprint", () => this.paintNow(), { signal: this.whileConnected });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.visibility.disconnect();
    this.resizing.disconnect();
    this.cancelFrame();
  }

  get markers(): readonly Marker[] {
    return this.scene?.markers ?? [];
  }

  private get canvas(): HTMLCanvasElement | null {
    return this.querySelector("canvas");
  }

  point(cell: number | undefined, isHover = false): void {
    if (cell === undefined) this.tip.close();
    else if (this.isActive) this.tip.open(cell, !isHover || this.pickable || this.paintable);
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
    this.tip.close();
    this.requestUpdate();
    this.emit("view-change", undefined);
  }

  /** Draws at once, even off screen, and returns the canvas. */
  paintNow(): HTMLCanvasElement | null {
    this.readLayout();
    this.painter.forget();
    this.draw(true);
    return this.canvas;
  }

  protected override willUpdate(): void {
    const { rows = 1, cols = 1 } = this.scene?.map ?? {};
    if ((this.tip.cell ?? 0) >= rows * cols) this.tip.close();
  }

  protected override render(): TemplateResult {
    const { rows = 1, cols = 1 } = this.scene?.map ?? {};
    const { isActive, keys } = this;
    return html`
      <div class="board" style=${styleMap({ "--rows": rows, "--cols": cols })}>
        ${this.painter.underlay}
        <canvas role=${isActive ? "application" : "img"} tabindex=${isActive ? 0 : nothing}
          aria-label="${this.label}, ${rows} на ${cols}. ${isActive ? keys.help : ""}"
          @keydown=${this.onKey} @blur=${this.leave} @contextrestored=${this.paintNow}></canvas>
        ${isActive ? html`<div class="map-keys" aria-hidden="true">${keys.help}</div>` : nothing}
        <div aria-live=${keys.cursor === undefined ? "off" : "polite"}>${this.tip.render((cell) => this.tell(cell))}</div>
        ${this.zoomable ? this.zoomButtons() : nothing}
      </div>
    `;
  }

  protected override firstUpdated(): void {
    const canvas = this.canvas as HTMLCanvasElement;
    new Gestures(canvas, this.view, this);
    this.resizing.observe(canvas);
  }

  protected override updated(): void {
    // A frame that is already asked for stays: a timeline that moves every frame would put it off for ever.
    if (this.isVisible) this.frame ??= requestAnimationFrame(() => this.draw());
  }

  private cancelFrame(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.frame = undefined;
  }

  private get isActive(): boolean {
    const canMove = this.markers.some((marker) => marker.movable);
    return this.pickable || this.paintable || this.zoomable || canMove || this.scene?.describe !== undefined;
  }

  private readLayout(): void {
    const { canvas } = this;
    if (!canvas) return;
    const { width, height } = canvas.getBoundingClientRect();
    const { fontFamily, fontSize } = getComputedStyle(canvas);
    const font = { family: fontFamily, smallest: Number.parseFloat(fontSize) };
    this.layout = width > 0 ? { width, height, font } : undefined;
  }

  private draw(isFlat = false): void {
    const { canvas, scene, layout } = this;
    this.cancelFrame();
    if (!canvas || !scene || !layout) return;
    this.view.resize(layout.width, layout.height, scene.map.rows, scene.map.cols);
    this.painter.paint(canvas, scene, layout.font, this.keys.cursor, isFlat);
  }

  private tell(cell: number): TemplateResult {
    const { scene } = this;
    const standing = this.markers.flatMap(({ kind, cell: at }, index) =>
      at === cell ? [`; ${MARKER_NAMES[kind]}${index === this.keys.carried?.index ? " (в руке)" : ""}`] : [],
    );
    return html`<div>Клетка ${cell}: ${scene && groundName(scene.map, cell)}${standing}</div>${scene?.describe?.(cell)}`;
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
  }

  private leave(): void {
    this.keys.leave();
    this.requestUpdate();
  }
}
