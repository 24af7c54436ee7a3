// Panning and zooming. d3-zoom reads the gestures; its transform is relative to the view that shows the whole frame.

import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import type { Atlas, Box, Point, View } from "./atlas";

/** Pixels to a metre at the closest. */
const CLOSEST = 4;
const MARGIN = 0.96;

/** Where the camera looks, whatever the picture's size. */
export interface Aim {
  x: number;
  y: number;
  zoom: number;
}

export interface CameraHost {
  /** Whether this event begins a pan or a zoom. */
  steers(event: MouseEvent | TouchEvent): boolean;
  /** The reader has moved the camera. */
  onSteer(): void;
}

export class Camera {
  /** Nothing until it is moved: then it shows the whole frame. */
  aim: Aim | undefined;
  private stage: { atlas: Atlas; frame: Box; width: number; height: number } | undefined;
  private isQuiet = false;
  private readonly surface;
  private readonly gestures = zoom<HTMLElement, unknown>().clickDistance(5).duration(0);

  constructor(surface: HTMLElement, host: CameraHost) {
    this.surface = select(surface);
    this.gestures
      .touchable(true)
      .filter((event) => host.steers(event))
      .extent((): [Point, Point] => [
        [0, 0],
        [this.home.width, this.home.height],
      ])
      .constrain((transform) => this.transformOf(this.aimOf(transform)))
      .on("zoom", ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (this.isQuiet) return;
        this.aim = this.aimOf(transform);
        host.onSteer();
      });
    this.surface.call(this.gestures);
  }

  get view(): View {
    const { home, aim } = this;
    return aim ? { ...home, x: aim.x, y: aim.y, scale: home.scale * aim.zoom } : home;
  }

  /** Another network or another frame is shown whole; another size keeps the aim. */
  fit(atlas: Atlas, frame: Box, width: number, height: number): void {
    const { stage } = this;
    const isSame = stage?.atlas === atlas && frame.every((edge, side) => edge === stage.frame[side]);
    if (isSame && stage.width === width && stage.height === height) return;
    this.stage = { atlas, frame, width, height };
    const { scale } = this.home;
    const farthest = scaleFor(atlas.bounds, width, height, atlas.metre) / scale;
    this.gestures.scaleExtent([Math.min(farthest, 1), Math.max(CLOSEST / atlas.metre / scale, 4)]);
    this.turnTo(isSame ? this.aim : undefined);
  }

  /** Without telling the host. */
  turnTo(aim: Aim | undefined): void {
    this.aim = aim;
    this.isQuiet = true;
    this.gestures.transform(this.surface, aim ? this.transformOf(aim) : zoomIdentity);
    this.isQuiet = false;
  }

  zoomBy(factor: number): void {
    this.gestures.scaleBy(this.surface, factor);
  }

  /** Moves the camera by so many pixels. */
  panBy([across, down]: Point): void {
    const zoom = this.aim?.zoom ?? 1;
    this.gestures.translateBy(this.surface, -across / zoom, -down / zoom);
  }

  private get home(): View {
    if (!this.stage) return { x: 0, y: 0, scale: 1, width: 1, height: 1 };
    const { atlas, frame, width, height } = this.stage;
    const scale = scaleFor(frame, width, height, atlas.metre);
    return { x: (frame[0] + frame[2]) / 2, y: (frame[1] + frame[3]) / 2, scale, width, height };
  }

  /** The middle of the picture never leaves the network. */
  private aimOf(transform: ZoomTransform): Aim {
    const { x, y, scale, width, height } = this.home;
    const [left, top, right, bottom] = this.stage?.atlas.bounds ?? [0, 0, 0, 0];
    const [across, down] = transform.invert([width / 2, height / 2]);
    return {
      x: Math.min(Math.max(x + (across - width / 2) / scale, left), right),
      y: Math.min(Math.max(y + (down - height / 2) / scale, top), bottom),
      zoom: transform.k,
    };
  }

  private transformOf(aim: Aim): ZoomTransform {
    const { x, y, scale, width, height } = this.home;
    const [across, down] = [(aim.x - x) * scale + width / 2, (aim.y - y) * scale + height / 2];
    return zoomIdentity
      .translate(width / 2, height / 2)
      .scale(aim.zoom)
      .translate(-across, -down);
  }
}

/** With room for the markers of a network that is all in one line, or one point. */
function scaleFor([left, top, right, bottom]: Box, width: number, height: number, metre: number): number {
  const room = (pixels: number, span: number): number =>
    Math.min(MARGIN * pixels, Math.max(pixels - 24, 1)) / Math.max(span, metre);
  return Math.min(room(width, right - left), room(height, bottom - top));
}
