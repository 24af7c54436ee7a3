import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";
import { HpElement } from "../../common/element";
import { Measure } from "../../common/measure";
import { Gestures, type GestureTarget } from "./gestures";
import { Painter } from "./painter";
import type { GridScene, Marker } from "./scene";
import { groundName } from "./terrain";
import { clamp, Viewport } from "./viewport";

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
const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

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
  /** The keyboard's cell, while the keyboard is in use. */
  @state() private cursor: number | undefined;
  @state() private carried: { index: number; moved: boolean } | undefined;

  readonly view = new Viewport();
  private readonly measure = new Measure(this);
  private readonly painter = new Painter(this.view);
  private lastCursor = 0;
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
    this.painter.paint(canvas, this.scene, font, this.cursor);
    return canvas;
  }

  protected override willUpdate(): void {
    const { rows = 1, cols = 1 } = this.scene?.map ?? {};
    if ((this.pointed ?? 0) >= rows * cols) this.pointed = undefined;
    if (this.lastCursor >= rows * cols) [this.cursor, this.lastCursor] = [undefined, 0];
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
        <div aria-live=${this.cursor === undefined ? "off" : "polite"}>${isActive ? this.tip() : nothing}</div>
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
      at === cell ? [`; ${MARKER_NAMES[kind]}${index === this.carried?.index ? " (в руке)" : ""}`] : [],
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
    if (this.cursor !== undefined) this.view.reveal(this.cursor);
    this.viewChanged();
  }

  private onKey(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const zoom = this.zoomable ? { "+": 2, "=": 2, "-": 0.5 }[event.key] : undefined;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // The focus may have brought the grid on screen this very frame.
    if (this.view.width === 0) this.paintNow();
    if (arrow) this.moveCursor(arrow, event.shiftKey);
    else if (event.key === "Enter" || event.key === " ") this.act(this.lastCursor);
    else if (zoom) this.zoomBy(zoom);
    else return;
    event.preventDefault();
  }

  /** With Shift the cursor paints as it goes, or without a brush moves ten cells. */
  private moveCursor([down, across]: [number, number], withShift: boolean): void {
    const { rows, cols } = this.view;
    const stride = withShift && !this.paintable ? 10 : 1;
    const row = clamp(Math.floor(this.lastCursor / cols) + down * stride, 0, rows - 1);
    const cell = row * cols + clamp((this.lastCursor % cols) + across * stride, 0, cols - 1);
    this.showCursor(cell);
    if (this.carried) {
      this.moveMarker(this.carried.index, cell, !this.carried.moved);
      this.carried.moved = true;
    } else if (withShift && this.paintable) {
      this.dab(cell);
    }
  }

  private act(cell: number): void {
    const index = this.markers.findIndex((marker) => marker.movable && marker.cell === cell);
    this.showCursor(cell);
    if (this.carried) this.drop();
    else if (index >= 0) this.carried = { index, moved: false };
    else if (this.paintable) this.dab(cell);
    else this.pick(cell);
  }

  private dab(cell: number): void {
    this.paint([cell], true);
    this.finishEdit();
  }

  private showCursor(cell: number): void {
    this.cursor = this.lastCursor = this.pointed = cell;
    this.view.reveal(cell);
  }

  private drop(): void {
    if (this.carried?.moved) this.finishEdit();
    this.carried = undefined;
  }

  private leave(): void {
    this.drop();
    this.cursor = this.pointed = undefined;
  }
}
