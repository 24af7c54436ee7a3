import { clamp } from "../grid/viewport";
import type { Frame, Point } from "./geometry";

const TAP_SLOP = 5;
/** A key press moves a vertex by this many ems. */
const KEY_STEP = 1;
const ARROWS: Record<string, Point> = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/** Where a graph stands at the moment: its frame, its corners in its own coordinates, and pixels in an em. */
export interface Placement {
  frame: Frame;
  bounds: readonly [Point, Point];
  em: () => number;
}

/** Moves one vertex at a time, by a pointer or by the arrow keys, within the bounds. */
export class VertexDrag {
  /** The last press became a drag, so the click that follows it is not a pick. */
  hasMoved = false;
  placement: Placement | undefined;
  private grip: { pressed: Point; origin: Point } | undefined;

  constructor(
    private readonly onMove: (index: number, position: Point) => void,
    private readonly onEnd: () => void,
  ) {}

  get isUnderWay(): boolean {
    return this.grip !== undefined && this.hasMoved;
  }

  /** The listener for the pointer and key events of the vertex at `position`. */
  handle(event: Event, index: number, position: Point): void {
    if (!this.placement) return;
    const { frame, bounds, em } = this.placement;
    const [low, high] = bounds;
    const moveTo = ([x, y]: Point): void => this.onMove(index, [clamp(x, low[0], high[0]), clamp(y, low[1], high[1])]);
    if (event instanceof KeyboardEvent) {
      const arrow = ARROWS[event.key];
      this.hasMoved = false;
      if (!arrow) return;
      event.preventDefault();
      const shifted = (axis: 0 | 1): number => frame.toBox(position)[axis] + arrow[axis] * KEY_STEP;
      moveTo(frame.fromBox([shifted(0), shifted(1)]));
      this.onEnd();
      return;
    }
    const { type, clientX, clientY, pointerId, button } = event as PointerEvent;
    if (type === "pointerdown" && button === 0) {
      (event.currentTarget as Element).setPointerCapture(pointerId);
      [this.grip, this.hasMoved] = [{ pressed: [clientX, clientY], origin: frame.toBox(position) }, false];
    } else if (type === "pointermove" && this.grip) {
      const { pressed, origin } = this.grip;
      const [dx, dy] = [clientX - pressed[0], clientY - pressed[1]];
      this.hasMoved ||= Math.hypot(dx, dy) > TAP_SLOP;
      if (this.hasMoved) moveTo(frame.fromBox([origin[0] + dx / em(), origin[1] + dy / em()]));
    } else if (type === "lostpointercapture") {
      this.grip = undefined;
      if (this.hasMoved) this.onEnd();
    }
  }
}
