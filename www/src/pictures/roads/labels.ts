// Street names, where there is room for them.

import type { Atlas, Point, View } from "./atlas";
import { middleOf } from "./ground";
import type { Palette } from "./palette";

export interface Label {
  text: string;
  at: Point;
  angle: number;
  /** Half its length. */
  reach: number;
}

/** For each class of road, the pixels to a metre from which it is named. */
const NAMED_FROM = [0.9, 0.42, 0.26, 0.13, 0.13];
const MOST_LABELS = 40;
/** The least distance between two labels with one text, in pixels. */
const REPEAT = 380;

/** The larger roads are named first. */
export function labelsOf(context: CanvasRenderingContext2D, atlas: Atlas, view: View, em: number): Label[] {
  const { classes, ways, names } = atlas.drawing;
  const labels: Label[] = [];
  context.font = fontOf(em);
  for (let size = NAMED_FROM.length - 1; view.scale * atlas.metre >= (NAMED_FROM[size] ?? Number.NaN); size--) {
    for (let stretch = 0; stretch < classes.length && labels.length < MOST_LABELS; stretch++) {
      const text = classes[stretch] === size && atlas.stretches.isInView(stretch, view) && names[ways[stretch] ?? 0];
      if (!text) continue;
      const { at, angle, length } = middleOf(atlas, stretch, view);
      if (length < 1.5 * em) continue;
      const label = { text, at, angle: Math.atan(Math.tan(angle)), reach: context.measureText(text).width / 2 };
      const isInside = beadsOf(label).every(
        ([x, y]) => x > em && y > em && x < view.width - em && y < view.height - em,
      );
      if (isInside && !labels.some((other) => collide(label, other, em))) labels.push(label);
    }
  }
  return labels;
}

export function paintLabels(context: CanvasRenderingContext2D, labels: Label[], palette: Palette, em: number): void {
  // Setting a canvas's font makes the browser work out the page's styles.
  if (labels.length === 0) return;
  Object.assign(context, { font: fontOf(em), textAlign: "center", textBaseline: "bottom", lineJoin: "round" });
  Object.assign(context, { fillStyle: palette.text, strokeStyle: palette.land, lineWidth: 3 });
  for (const { text, at, angle } of labels) {
    context.save();
    context.translate(...at);
    context.rotate(angle);
    context.strokeText(text, 0, -0.3 * em);
    context.fillText(text, 0, -0.3 * em);
    context.restore();
  }
}

function fontOf(em: number): string {
  return `${0.7 * em}px "Segoe UI", Roboto, "Noto Sans", "Liberation Sans", sans-serif`;
}

function collide(a: Label, b: Label, em: number): boolean {
  const gap = ([x, y]: Point, [otherX, otherY]: Point): number => Math.hypot(x - otherX, y - otherY);
  if (a.text === b.text && gap(a.at, b.at) < REPEAT) return true;
  if (gap(a.at, b.at) > a.reach + b.reach + 2 * em) return false;
  return beadsOf(a).some((bead) => beadsOf(b).some((other) => gap(bead, other) < 1.8 * em));
}

/** Points along a label, from end to end. */
function beadsOf({ at: [x, y], angle, reach }: Label): Point[] {
  return [-1, -0.66, -0.33, 0, 0.33, 0.66, 1].map((share) => [
    x + share * reach * Math.cos(angle),
    y + share * reach * Math.sin(angle),
  ]);
}
