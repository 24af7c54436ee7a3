// The map itself: land, water, houses and roads.

import { type Atlas, type Point, toScreen, type View } from "./atlas";
import type { Palette } from "./palette";

const [BUILDING, STREAM, RIVER, RAILWAY] = [2, 3, 4, 5];
/** A canvas takes time that grows faster than a path's length, so long ones are drawn in parts. */
const LINES_A_PATH = 400;
/** The pixels to a metre from which each detail is drawn. */
const SHOWS = { buildings: 0.018, arrows: 0.22 };

export function paintGround(context: CanvasRenderingContext2D, atlas: Atlas, view: View, palette: Palette): void {
  const { covers, classes } = atlas.drawing;
  const metre = view.scale * atlas.metre;
  context.fillStyle = palette.land;
  context.fillRect(0, 0, view.width, view.height);
  context.lineJoin = "round";
  const lineWidths = { [STREAM]: Math.max(0.8, 4 * metre), [RIVER]: Math.max(2, 20 * metre), [RAILWAY]: 1 };
  for (const [cover, colour] of palette.covers.entries()) {
    if (cover === BUILDING && metre < SHOWS.buildings) continue;
    Object.assign(context, { fillStyle: colour, strokeStyle: colour, lineWidth: lineWidths[cover] ?? 1 });
    // Two woods that overlap and wind opposite ways would leave a hole in one path.
    const atOnce = cover < BUILDING ? 1 : LINES_A_PATH / 10;
    const finish = (): void => (cover <= BUILDING ? context.fill() : context.stroke());
    inParts(context, covers, cover, atOnce, (shape) => atlas.shapes.trace(context, shape, view), finish);
  }
  for (const [size, width] of atlas.widths(view).entries()) {
    setStroke(context, palette.roads[size], width);
    const trace = (stretch: number): void => atlas.stretches.trace(context, stretch, view);
    inParts(context, classes, size, LINES_A_PATH, trace, () => context.stroke());
  }
}

/** Round ends are slow, and show only on a wide line. */
export function setStroke(context: CanvasRenderingContext2D, colour: string | undefined, width: number): void {
  const isWide = width > 2.5;
  Object.assign(context, { strokeStyle: colour, lineWidth: width });
  Object.assign(context, { lineCap: isWide ? "round" : "butt", lineJoin: isWide ? "round" : "bevel" });
}

function inParts(
  context: CanvasRenderingContext2D,
  kinds: Uint8Array,
  kind: number,
  atOnce: number,
  trace: (index: number) => void,
  finish: () => void,
): void {
  context.beginPath();
  for (let index = 0, count = 0; index < kinds.length; index++) {
    if (kinds[index] !== kind) continue;
    trace(index);
    if (++count % atOnce > 0) continue;
    finish();
    context.beginPath();
  }
  finish();
}

/** The middle of a stretch's middle piece on the screen, which way it runs there, and how far apart its ends are. */
export function middleOf(atlas: Atlas, stretch: number, view: View): { at: Point; angle: number; length: number } {
  const { stretches } = atlas;
  const [first, last] = [stretches.starts[stretch] ?? 0, (stretches.starts[stretch + 1] ?? 0) - 1];
  const middle = Math.floor((first + last - 1) / 2);
  const place = (index: number): Point => toScreen(view, stretches.point(index));
  const [[x, y], [nextX, nextY], [startX, startY], [endX, endY]] = [
    place(middle),
    place(middle + 1),
    place(first),
    place(last),
  ];
  const length = Math.hypot(endX - startX, endY - startY);
  return { at: [(x + nextX) / 2, (y + nextY) / 2], angle: Math.atan2(nextY - y, nextX - x), length };
}

/** An arrowhead on each one-way street, once there is room for them. */
export function arrowsOf(atlas: Atlas, view: View): Path2D {
  const path = new Path2D();
  if (view.scale * atlas.metre < SHOWS.arrows) return path;
  const { directions, streetStarts } = atlas.drawing;
  for (const [street, direction] of directions.entries()) {
    const stretch = streetStarts[street] ?? 0;
    if ((direction !== 1 && direction !== 2) || !atlas.stretches.isInView(stretch, view)) continue;
    const { at, angle, length } = middleOf(atlas, stretch, view);
    if (length < 22) continue;
    const heading = angle + (direction === 2 ? Math.PI : 0);
    const corner = (turn: number): Point => [
      at[0] + 4.5 * Math.cos(heading + turn),
      at[1] + 4.5 * Math.sin(heading + turn),
    ];
    path.moveTo(...corner(0));
    path.lineTo(...corner(2.5));
    path.lineTo(...corner(-2.5));
    path.closePath();
  }
  return path;
}
