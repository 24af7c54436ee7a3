import type { Marker } from "./scene";
import type { Viewport } from "./viewport";

/** What the gestures need to know of their grid, and what they ask of it. */
export interface GestureTarget {
  readonly markers: readonly Marker[];
  readonly paintable: boolean;
  readonly zoomable: boolean;
  /** `isHover` is set for a mouse that only passes over the cell. */
  point(cell: number | undefined, isHover?: boolean): void;
  pick(cell: number): void;
  paint(cells: number[], first: boolean): void;
  moveMarker(index: number, cell: number, first: boolean): void;
  finishEdit(): void;
  viewChanged(): void;
}

type Point = [x: number, y: number];
type Drag = { kind: "marker" | "paint" | "pan" | "tap"; marker: number; cell: number | undefined; moved: boolean };

const TAP_SLOP = 6;
const MARKER_REACH = { mouse: 12, touch: 22 };

/** Turns a mouse, a pen and fingers into picks, strokes, marker moves, pans and zooms. */
export class Gestures {
  private readonly pointers = new Map<number, Point>();
  private drag: Drag | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly view: Viewport,
    private readonly target: GestureTarget,
  ) {
    canvas.addEventListener("pointerdown", (event) => this.press(event));
    canvas.addEventListener("pointermove", (event) => this.move(event));
    canvas.addEventListener("pointerup", (event) => this.lift(event));
    canvas.addEventListener("pointercancel", (event) => this.lift(event));
    canvas.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && target.point(undefined));
    canvas.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    // A finger scrolls the page unless it has landed on something to drag.
    const claim = (event: TouchEvent): void => {
      if (event.cancelable && this.drag && this.drag.kind !== "tap") event.preventDefault();
    };
    canvas.addEventListener("touchstart", claim, { passive: false });
  }

  private press(event: PointerEvent): void {
    if (event.button === 2) return;
    const { view, target } = this;
    const point = this.pointOf(event);
    this.pointers.set(event.pointerId, point);
    this.canvas.setPointerCapture(event.pointerId);
    const cell = view.cellAt(...point);
    const marker = this.markerAt(point, event);
    if (this.pointers.size > 1 || event.button === 1 || event.shiftKey) {
      this.endEdit();
      this.drag = { kind: target.zoomable ? "pan" : "tap", marker, cell, moved: true };
      return;
    }
    const kind = marker >= 0 ? "marker" : target.paintable ? "paint" : view.zoom > 1 ? "pan" : "tap";
    this.drag = { kind, marker, cell: kind === "marker" ? view.cellAt(...point, true) : cell, moved: false };
    if (kind === "paint") target.paint(cell === undefined ? [] : [cell], true);
  }

  private move(event: PointerEvent): void {
    const { view, target, drag } = this;
    const point = this.pointOf(event);
    const before = this.pointers.get(event.pointerId);
    if (!drag || !before) {
      this.canvas.style.cursor = this.markerAt(point, event) >= 0 ? "grab" : "";
      target.point(view.cellAt(...point), true);
      return;
    }
    if (drag.kind === "tap" || drag.kind === "pan") {
      drag.moved ||= distance(before, point) > TAP_SLOP;
      if (drag.moved && drag.kind === "pan") this.pan(event.pointerId, before, point);
      return;
    }
    const cell = view.cellAt(...point, true) ?? 0;
    if (cell === drag.cell) return;
    target.point(undefined);
    if (drag.kind === "marker") target.moveMarker(drag.marker, cell, !drag.moved);
    else target.paint(cellsBetween(drag.cell ?? cell, cell, view.cols), false);
    Object.assign(drag, { cell, moved: true });
  }

  private pan(pointer: number, before: Point, now: Point): void {
    const other = [...this.pointers].find(([id]) => id !== pointer)?.[1];
    this.pointers.set(pointer, now);
    if (other) this.view.zoomBy(distance(now, other) / (distance(before, other) || 1), ...other);
    else this.view.pan(now[0] - before[0], now[1] - before[1]);
    this.target.viewChanged();
  }

  private lift(event: PointerEvent): void {
    const { drag } = this;
    if (!this.pointers.delete(event.pointerId) || this.pointers.size > 0) return;
    if (event.type === "pointerup" && drag?.cell !== undefined && !drag.moved && drag.kind !== "paint") {
      this.target.point(drag.cell, event.pointerType === "mouse");
      this.target.pick(drag.cell);
    }
    this.endEdit();
  }

  private endEdit(): void {
    if (this.drag?.kind === "paint" || (this.drag?.kind === "marker" && this.drag.moved)) this.target.finishEdit();
    this.drag = undefined;
  }

  private wheel(event: WheelEvent): void {
    // A plain wheel belongs to the page. A touchpad's pinch arrives as a wheel with Ctrl.
    if (!this.target.zoomable || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    this.view.zoomBy(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 100), ...this.pointOf(event));
    this.target.viewChanged();
  }

  /** The nearest movable marker within reach, or −1. */
  private markerAt(point: Point, event: PointerEvent): number {
    // With a brush in hand, a finger beside a marker means to paint.
    const slack = event.pointerType === "touch" && !this.target.paintable ? MARKER_REACH.touch : MARKER_REACH.mouse;
    const gaps = this.target.markers.map(({ cell, movable }) =>
      movable ? distance(this.view.centreOf(cell), point) : Number.POSITIVE_INFINITY,
    );
    const nearest = Math.min(...gaps);
    return nearest <= Math.max(slack, this.view.cell * 0.55) ? gaps.lastIndexOf(nearest) : -1;
  }

  private pointOf(event: MouseEvent): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** The cells on a straight line after `from`, so that a quick stroke leaves no gaps. */
function cellsBetween(from: number, to: number, cols: number): number[] {
  const [row, col] = [Math.floor(from / cols), from % cols];
  const [down, across] = [Math.floor(to / cols) - row, (to % cols) - col];
  const length = Math.max(Math.abs(down), Math.abs(across), 1);
  const cellAt = (share: number): number => Math.round(row + down * share) * cols + Math.round(col + across * share);
  return Array.from({ length }, (_, index) => cellAt((index + 1) / length));
}
