import type { Viewport } from "./viewport";

/**
 * Shows a large map's colours, a pixel a cell, under its canvas. The browser enlarges them off the main thread, which is
 * far cheaper than drawing them enlarged at every frame.
 */
export class Underlay {
  readonly element = Object.assign(document.createElement("div"), { className: "underlay", hidden: true });

  constructor(private readonly colours: HTMLCanvasElement) {
    // Closed, so that to everything outside a map is one canvas.
    this.element.attachShadow({ mode: "closed" }).append(colours);
  }

  /** `left` and `top` are the first pixel's place in the map, and `stride` the cells to a pixel. */
  show(view: Viewport, left: number, top: number, stride: number): void {
    const size = view.cell * stride;
    this.element.hidden = false;
    Object.assign(this.colours.style, {
      position: "absolute",
      left: "0",
      top: "0",
      transformOrigin: "0 0",
      transform: `translate(${view.left + left * size}px, ${view.top + top * size}px) scale(${size})`,
      imageRendering: size * devicePixelRatio < 2 ? "auto" : "pixelated",
    });
  }

  hide(): void {
    this.element.hidden = true;
  }
}
