import type { GestureTarget } from "./gestures";
import { clamp, type Viewport } from "./viewport";

const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const ZOOMS: Record<string, number> = { "+": 2, "=": 2, "-": 0.5 };

/** A cursor that does by keyboard all that the gestures do. */
export class Keys {
  /** The marker in hand. */
  carried: { index: number; moved: boolean } | undefined;
  private cell = 0;
  private isInUse = false;

  constructor(
    private readonly view: Viewport,
    private readonly target: GestureTarget & { readonly pickable: boolean; zoomBy(factor: number): void },
  ) {}

  /** The cursor's cell, while the keyboard is in use. */
  get cursor(): number | undefined {
    return this.isInUse ? this.cell : undefined;
  }

  /** What the keys do on this map. */
  get help(): string {
    const { markers, paintable, zoomable, pickable } = this.target;
    const parts = [
      "Стрелки — по клеткам",
      markers.some((marker) => marker.movable) && "Enter на фишке — взять и поставить",
      paintable && "Enter — красить, Shift и стрелки — вести линию",
      pickable && !paintable && "Enter — выбрать",
      zoomable && "+ и − — масштаб",
    ];
    return `${parts.filter(Boolean).join("; ")}.`;
  }

  /** Acts on a key, and tells whether it was one of ours. */
  press({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const [arrow, zoom] = [ARROWS[key], this.target.zoomable ? ZOOMS[key] : undefined];
    if (ctrlKey || metaKey || altKey) return false;
    // The map may have shrunk since the last key.
    if (this.cell >= this.view.rows * this.view.cols) this.cell = 0;
    if (arrow) this.move(arrow, shiftKey);
    else if (key === "Enter" || key === " ") this.act();
    else if (zoom) this.target.zoomBy(zoom);
    else return false;
    return true;
  }

  leave(): void {
    this.drop();
    this.isInUse = false;
    this.target.point(undefined);
  }

  /** With Shift the cursor paints as it goes, or without a brush moves ten cells. */
  private move([down, across]: [number, number], withShift: boolean): void {
    const { view, target, carried } = this;
    const stride = withShift && !target.paintable ? 10 : 1;
    const row = clamp(Math.floor(this.cell / view.cols) + down * stride, 0, view.rows - 1);
    this.show(row * view.cols + clamp((this.cell % view.cols) + across * stride, 0, view.cols - 1));
    if (carried) {
      target.moveMarker(carried.index, this.cell, !carried.moved);
      carried.moved = true;
    } else if (withShift && target.paintable) {
      this.dab();
    }
  }

  private act(): void {
    const { target, cell } = this;
    const index = target.markers.findIndex((marker) => marker.movable && marker.cell === cell);
    this.show(cell);
    if (this.carried) this.drop();
    else if (index >= 0) this.carried = { index, moved: false };
    else if (target.paintable) this.dab();
    else target.pick(cell);
  }

  private dab(): void {
    this.target.paint([this.cell], true);
    this.target.finishEdit();
  }

  private show(cell: number): void {
    [this.cell, this.isInUse] = [cell, true];
    this.view.reveal(cell);
    this.target.point(cell);
  }

  private drop(): void {
    if (this.carried?.moved) this.target.finishEdit();
    this.carried = undefined;
  }
}
