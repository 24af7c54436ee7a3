export function context2d(canvas = document.createElement("canvas")): CanvasRenderingContext2D {
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}

/** Resizes a canvas only if it must, since that throws its memory away. */
export function resize({ canvas }: CanvasRenderingContext2D, width: number, height: number): void {
  if (canvas.width === width && canvas.height === height) return;
  Object.assign(canvas, { width: Math.max(1, width), height: Math.max(1, height) });
}
