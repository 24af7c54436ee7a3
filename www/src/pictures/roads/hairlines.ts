// Lines a pixel wide, put straight into an image. Without a GPU a canvas strokes thousands of them several times slower.

import type { Pen } from "./atlas";

export class Hairlines implements Pen {
  private readonly image: ImageData;
  private readonly pixels: Uint32Array;
  private colour = 0;
  private x = 0;
  private y = 0;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.image = new ImageData(width, height);
    this.pixels = new Uint32Array(this.image.data.buffer);
  }

  /** `#rrggbb`. */
  useColour(colour: string): void {
    const pixel = new DataView(new ArrayBuffer(4));
    pixel.setUint32(0, Number.parseInt(`${colour.slice(1)}ff`, 16));
    this.colour = new Uint32Array(pixel.buffer)[0] ?? 0;
  }

  moveTo(x: number, y: number): void {
    this.x = x;
    this.y = y;
  }

  lineTo(toX: number, toY: number): void {
    const { pixels, width, height, colour } = this;
    const steps = Math.ceil(Math.max(Math.abs(toX - this.x), Math.abs(toY - this.y), 1));
    const across = (toX - this.x) / steps;
    const down = (toY - this.y) / steps;
    for (let step = 0, { x, y } = this; step <= steps; step++, x += across, y += down) {
      if (x >= 0 && y >= 0 && x < width && y < height) pixels[Math.floor(y) * width + Math.floor(x)] = colour;
    }
    this.moveTo(toX, toY);
  }

  /** Replaces the canvas's picture with the lines, and forgets them. */
  putOn(context: CanvasRenderingContext2D): void {
    context.putImageData(this.image, 0, 0);
    this.pixels.fill(0);
  }
}
