// The picture as one image, with what the page shows in HTML drawn in.

import { context2d, resize } from "../grid/canvas";
import { toScreen } from "./atlas";
import { badgeOf, CREDIT, MARKERS } from "./captions";
import { type Frame, Layers } from "./layers";

const LEAST_WIDTH = 1600;

export function pngOf(shown: Frame): Promise<Blob> {
  const frame = { ...shown, density: Math.max(2, LEAST_WIDTH / shown.view.width) };
  const { atlas, view, scene, em, density } = frame;
  const layers = new Layers();
  layers.paint(frame);
  const context = context2d();
  resize(context, Math.round(view.width * density), Math.round(view.height * density));
  context.scale(density, density);
  for (const canvas of layers.canvases) {
    context.filter = canvas.className === "glow" ? `blur(${0.3 * em * density}px) brightness(1.9)` : "none";
    context.drawImage(canvas, 0, 0, view.width, view.height);
  }
  layers.release();

  /** A plate with its middle at y, and the given share of its width to the left of x. */
  const plate = (text: string, size: number, x: number, y: number, share: number, colour = "#16181d"): void => {
    if (!text) return;
    Object.assign(context, { font: `600 ${size}px sans-serif`, textAlign: "center", textBaseline: "middle" });
    const [width, height] = [Math.max(context.measureText(text).width + 0.8 * size, 1.7 * size), 1.7 * size];
    const left = x - share * width;
    context.beginPath();
    context.roundRect(left, y - height / 2, width, height, text.length > 1 ? size / 3 : height / 2);
    Object.assign(context, { fillStyle: colour, strokeStyle: "#fff", lineWidth: 2.5 });
    if (share === 0.5) context.stroke();
    context.fill();
    context.fillStyle = "#fff";
    context.fillText(text, left + width / 2, y);
  };
  for (const { kind, junction, text } of scene.markers ?? []) {
    const [x, y] = toScreen(view, atlas.junction(junction));
    const { sign, colour } = MARKERS[kind];
    plate(
      text ?? sign,
      (kind === "start" || kind === "goal" ? 0.85 : 0.65) * em,
      x,
      y - (kind === "note" ? em : 0),
      0.5,
      colour,
    );
  }
  const [result, work] = badgeOf(scene, atlas.summary);
  plate(result, 1.1 * em, 0.5 * em, 1.45 * em, 0);
  plate(work, 0.75 * em, 0.5 * em, 3.2 * em, 0);
  if (atlas.summary.origin.isOsm) plate(CREDIT, 0.65 * em, view.width, view.height - 0.55 * em, 1);
  return new Promise((resolve, reject) => {
    context.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("the canvas gave no PNG"))));
  });
}
