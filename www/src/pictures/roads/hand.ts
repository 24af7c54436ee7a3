// What a pointer or a key does to the things on the map: it moves a marker, paints streets or picks a junction.

import type { RoadsHandle } from "astar-wasm";
import { fromScreen, type Point, type View } from "./atlas";
import type { RoadMarker } from "./scene";

export const ARROWS: Record<string, Point> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};
/** In pixels. */
const BRUSH = 9;
const SLOP = 5;
const STRIDES = { short: 5, long: 40 };

export interface HandHost {
  /** As they are now. */
  map(): { roads: RoadsHandle | undefined; view: View };
  pixelOf(event: MouseEvent): Point;
  move(id: string, junction: number, first: boolean): void;
  paint(streets: number[], first: boolean): void;
  done(): void;
}

interface Gesture {
  pointer: number;
  /** A stroke has none. */
  marker?: { id: string; junction: number; grip: Point };
  last: Point;
  hasActed: boolean;
  painted: Set<number>;
}

export class Hand {
  private gesture: Gesture | undefined;

  constructor(private readonly host: HandHost) {}

  /** Begins a drag of the marker that is drawn at `centre`, or without one a stroke. A second finger ends either. */
  press(event: PointerEvent, marker?: RoadMarker, centre: Point = [0, 0]): void {
    const wasBusy = this.gesture !== undefined;
    this.finish();
    if (event.button !== 0 || (wasBusy && !event.isPrimary)) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const last = this.host.pixelOf(event);
    const held = marker && { ...marker, grip: [last[0] - centre[0], last[1] - centre[1]] as Point };
    this.gesture = { pointer: event.pointerId, marker: held, last, hasActed: false, painted: new Set() };
  }

  drag(event: PointerEvent): void {
    const { gesture, host } = this;
    if (gesture?.pointer !== event.pointerId) return;
    const [x, y] = host.pixelOf(event);
    const { marker, last, hasActed } = gesture;
    // The first finger of a pinch must leave no mark.
    if (!hasActed && Math.hypot(x - last[0], y - last[1]) < SLOP) return;
    if (!marker) {
      this.stroke(gesture, [x, y]);
      return;
    }
    const junction = this.junctionAt([x - marker.grip[0], y - marker.grip[1]]);
    if (junction === marker.junction) return;
    [marker.junction, gesture.hasActed] = [junction, true];
    host.move(marker.id, junction, !hasActed);
  }

  lift(event: PointerEvent): void {
    const { gesture } = this;
    if (gesture?.pointer !== event.pointerId) return;
    if (!gesture.marker && event.type === "pointerup") this.stroke(gesture, this.host.pixelOf(event));
    this.finish();
  }

  /** A stroke of one touch, for the keyboard. */
  dab(pixel: Point): void {
    this.gesture = { pointer: Number.NaN, last: pixel, hasActed: false, painted: new Set() };
    this.stroke(this.gesture, pixel);
    this.finish();
  }

  /** Moves a marker by an arrow key, and returns where to. */
  nudge({ id, junction }: RoadMarker, [across, down]: Point, isLong: boolean): number {
    const { roads, view } = this.host.map();
    const stride = (isLong ? STRIDES.long : STRIDES.short) / view.scale;
    const next = roads?.nextTowards(junction, across * stride, down * stride) ?? junction;
    if (next !== junction) {
      this.host.move(id, next, true);
      this.host.done();
    }
    return next;
  }

  junctionAt(pixel: Point): number {
    const { roads, view } = this.host.map();
    return roads?.nearest(...fromScreen(view, pixel)) ?? 0;
  }

  /** Reports each street once a stroke. */
  private stroke(gesture: Gesture, [x, y]: Point): void {
    const { roads, view } = this.host.map();
    const { last, painted, hasActed } = gesture;
    const dabs = Math.max(1, Math.ceil(Math.hypot(x - last[0], y - last[1]) / BRUSH));
    const streets: number[] = [];
    for (let dab = hasActed ? 1 : 0; dab <= dabs; dab++) {
      const pixel: Point = [last[0] + ((x - last[0]) * dab) / dabs, last[1] + ((y - last[1]) * dab) / dabs];
      for (const street of roads?.streetsNear(...fromScreen(view, pixel), BRUSH / view.scale) ?? []) {
        if (!painted.has(street)) streets.push(street);
        painted.add(street);
      }
    }
    gesture.last = [x, y];
    if (streets.length === 0) return;
    gesture.hasActed = true;
    this.host.paint(streets, !hasActed);
  }

  private finish(): void {
    const hasActed = this.gesture?.hasActed;
    this.gesture = undefined;
    if (hasActed) this.host.done();
  }
}
