// When the layers are painted: only near the window, and not at every moment of a pan.

import type { ReactiveController, ReactiveControllerHost } from "lit";
import { type Point, toScreen, type View } from "./atlas";
import { type Frame, Layers } from "./layers";

/** While the view moves the old picture is stretched, and it is painted again after this long a pause. */
const SETTLE_MS = 90;
/** A network this small is also painted this often on the way. */
const SMALL = { streets: 30_000, everyMs: 250 };

export class Screen implements ReactiveController {
  /** Takes the gestures and the keys. */
  readonly surface = Object.assign(document.createElement("div"), { className: "road-surface", tabIndex: 0 });
  private readonly sheet = document.createElement("div");
  private readonly layers = new Layers();
  private painted: { view: View; at: number } | undefined;
  private settling: ReturnType<typeof setTimeout> | undefined;
  private isNear = false;
  private readonly observer = new IntersectionObserver(
    (entries) => {
      this.isNear = entries.at(-1)?.isIntersecting ?? true;
      if (this.isNear) this.hostUpdated();
      else this.release();
    },
    { rootMargin: "100%" },
  );

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly frame: () => Frame | undefined,
  ) {
    this.surface.setAttribute("role", "application");
    this.sheet.append(...this.layers.canvases);
    this.surface.append(this.sheet);
    host.addController(this);
  }

  hostConnected(): void {
    this.observer.observe(this.host);
    addEventListener("beforeprint", this.paintForPaper);
  }

  hostDisconnected(): void {
    this.observer.disconnect();
    removeEventListener("beforeprint", this.paintForPaper);
    this.isNear = false;
    this.release();
  }

  hostUpdated(): void {
    const frame = this.isNear && this.frame();
    if (!frame) return;
    const { painted } = this;
    const isDue = frame.atlas.summary.streets < SMALL.streets && performance.now() > (painted?.at ?? 0) + SMALL.everyMs;
    if (painted && this.settling !== undefined && !isDue) {
      const [x, y] = toScreen(frame.view, [painted.view.x, painted.view.y]);
      const [across, down] = [x - frame.view.width / 2, y - frame.view.height / 2];
      this.sheet.style.transform = `translate(${across}px, ${down}px) scale(${frame.view.scale / painted.view.scale})`;
      return;
    }
    this.layers.paint(frame);
    this.sheet.style.transform = "";
    this.painted = { view: frame.view, at: performance.now() };
  }

  /** The view has moved, and may go on moving. */
  glide(): void {
    clearTimeout(this.settling);
    this.settling = setTimeout(() => {
      this.settling = undefined;
      this.hostUpdated();
    }, SETTLE_MS);
    this.host.requestUpdate();
  }

  pixelOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width } = this.surface.getBoundingClientRect();
    // The projector may scale a whole screen to fit it.
    const scale = width / this.surface.clientWidth || 1;
    return [(clientX - left) / scale, (clientY - top) / scale];
  }

  private readonly paintForPaper = (): void => {
    const frame = this.frame();
    if (frame) this.layers.paint(frame);
  };

  private release(): void {
    this.layers.release();
    this.painted = undefined;
  }
}
