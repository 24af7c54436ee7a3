// A search as light on the streets: dim where it began, and brightest at its frontier.

import type { Trip } from "astar-wasm";
import type { Atlas, View } from "./atlas";
import { setStroke } from "./ground";
import type { Palette } from "./palette";

/** Above 1, the later colours of the ramp go to thinner rings. */
const FRONT_SHARPNESS = 1.5;

export function paintLight(
  context: CanvasRenderingContext2D,
  atlas: Atlas,
  view: View,
  palette: Palette,
  { light, expanded: last }: Trip,
  expanded: number,
  widest: number,
): void {
  const widths = atlas
    .widths(view)
    .map((width) => Math.min(widest, palette.boldness * (width > 1 ? width * 1.1 : Math.min(width * 1.3, 1))));
  const stroke = (streets: Uint32Array, colourOf: (side: number) => string | undefined): void => {
    const paths: (Path2D | undefined)[] = [];
    for (const code of streets) {
      const group = 2 * atlas.classOf(code >> 1) + (code & 1);
      paths[group] ??= new Path2D();
      atlas.traceStreet(paths[group], code >> 1, view);
    }
    for (const [group, path] of paths.entries()) {
      if (!path) continue;
      setStroke(context, colourOf(group & 1), widths[group >> 1] ?? 1);
      context.stroke(path);
    }
  };
  const isImpasse = expanded === last && light.reach.length > 0;
  const lit = isImpasse
    ? light.reach.map((street) => 2 * street)
    : light.streets.subarray(0, light.counts[expanded - 1] ?? 0);
  const bands = palette.ramps[0]?.length ?? 1;
  const edge = (band: number): number => Math.floor(lit.length * (1 - (1 - band / bands) ** FRONT_SHARPNESS));
  for (let band = 0; band < bands; band++) {
    stroke(lit.subarray(edge(band), edge(band + 1)), (side) => palette.ramps[side]?.[band]);
  }
}
