// What lies over the light: traffic, flagged junctions and the routes.

import type { Route } from "astar-wasm";
import { type Atlas, toScreen, tracePoints, type View } from "./atlas";
import { middleOf } from "./ground";
import type { Palette } from "./palette";
import { type RoadScene, shownOf } from "./scene";

export function paintOverlay(
  context: CanvasRenderingContext2D,
  atlas: Atlas,
  view: View,
  palette: Palette,
  scene: RoadScene,
  em: number,
): void {
  const { jams = [], closed = [], flagged = [], rival } = scene;
  const widths = atlas.widths(view);
  const route = Math.max(em * Math.min(0.26, view.width / em / 110), 2.5, (widths[2] ?? 0) * 0.8);
  const stroke = (path: Path2D, colour: string, width: number, dash: number[] = []): void => {
    Object.assign(context, { strokeStyle: colour, lineWidth: width, lineJoin: "round" });
    context.lineCap = dash.length > 0 ? "butt" : "round";
    context.setLineDash(dash);
    context.stroke(path);
    context.setLineDash([]);
  };
  const streets = (list: readonly number[]): Path2D => {
    const path = new Path2D();
    for (const street of list) atlas.traceStreet(path, street, view);
    return path;
  };
  const drive = (shown: Route | undefined, colour: string, dash?: number[]): void => {
    if (!shown) return;
    const path = new Path2D();
    tracePoints(path, shown.line, view);
    stroke(path, palette.routeEdge, route * 1.9);
    stroke(path, colour, route, dash);
  };

  context.fillStyle = palette.flagged;
  const dot = Math.min(Math.max(2 * (widths[1] ?? 0), 1.5), 7);
  for (const junction of flagged) {
    const [x, y] = toScreen(view, atlas.junction(junction));
    context.fillRect(x - dot / 2, y - dot / 2, dot, dot);
  }
  stroke(streets(jams), palette.jam, Math.max(2, (widths[2] ?? 0) * 1.4));
  stroke(streets(closed), palette.land, (widths[4] ?? 0) + 1);
  stroke(streets(closed), palette.jam, Math.max(1.5, widths[1] ?? 0), [3, 3]);
  drive(rival, palette.rival, [route * 2, route * 1.2]);
  const shown = shownOf(scene).route;
  drive(shown, palette.route);
  // As in a real navigator, the route is red where it stands in a jam.
  const jammed = new Set(jams);
  stroke(streets(shown?.streets.filter((street) => jammed.has(street)) ?? []), palette.jam, route * 0.6);
  paintBarriers(context, atlas, view, palette, closed, em);
}

/** A no-entry sign on each closed street that has no other sign beside it. */
function paintBarriers(
  context: CanvasRenderingContext2D,
  atlas: Atlas,
  view: View,
  palette: Palette,
  closed: readonly number[],
  em: number,
): void {
  const radius = 0.38 * em;
  const placed: [number, number][] = [];
  for (const street of closed) {
    const stretch = atlas.drawing.streetStarts[street] ?? Number.NaN;
    if (!(stretch < atlas.stretches.count && atlas.stretches.isInView(stretch, view))) continue;
    const [x, y] = middleOf(atlas, stretch, view).at;
    if (placed.some((sign) => Math.hypot(sign[0] - x, sign[1] - y) < 5 * radius)) continue;
    placed.push([x, y]);
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fillStyle = palette.jam;
    context.fill();
    context.fillStyle = "#fff";
    context.fillRect(x - 0.7 * radius, y - 0.2 * radius, 1.4 * radius, 0.4 * radius);
  }
}
