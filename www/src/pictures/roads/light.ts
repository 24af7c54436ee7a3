// A search as light on the streets: dim where it began, and brightest at its frontier.

import type { Trip } from "astar-wasm";
import type { Atlas, View } from "./atlas";
import { setStroke } from "./ground";
import type { Hairlines } from "./hairlines";
import type { Palette } from "./palette";

/** Above 1, the later colours of the ramp go to thinner rings. */
const FRONT_SHARPNESS = 1.5;

/** Streets that were lit at about one time. A street is its number doubled, plus its side of the search. */
export interface Band {
  streets: Uint32Array;
  /** For each side. */
  colours: string[];
}

/** The light after so many of the trip's expansions, from the earliest. */
export function bandsOf({ light, expanded: last }: Trip, expanded: number, { ramps }: Palette): Band[] {
  const isImpasse = expanded === last && light.reach.length > 0;
  const lit = isImpasse
    ? light.reach.map((street) => 2 * street)
    : light.streets.subarray(0, light.counts[expanded - 1] ?? 0);
  const count = ramps[0]?.length ?? 1;
  const edge = (band: number): number => Math.floor(lit.length * (1 - (1 - band / count) ** FRONT_SHARPNESS));
  return Array.from({ length: count }, (_, band) => ({
    streets: lit.subarray(edge(band), edge(band + 1)),
    colours: ramps.map((ramp) => ramp[band] ?? ""),
  }));
}

export function paintLight(
  context: CanvasRenderingContext2D,
  atlas: Atlas,
  view: View,
  { boldness }: Palette,
  bands: readonly Band[],
): void {
  const widths = atlas.widths(view).map((width) => boldness * (width > 1 ? width * 1.1 : Math.min(width * 1.3, 1)));
  for (const { streets, colours } of bands) {
    const paths: (Path2D | undefined)[] = [];
    for (const code of streets) {
      const group = 2 * atlas.classOf(code >> 1) + (code & 1);
      paths[group] ??= new Path2D();
      atlas.traceStreet(paths[group], code >> 1, view);
    }
    for (const [group, path] of paths.entries()) {
      if (!path) continue;
      setStroke(context, colours[group & 1], widths[group >> 1] ?? 1);
      context.stroke(path);
    }
  }
}

/** The same light in draft. */
export function sketchLight(lines: Hairlines, atlas: Atlas, view: View, bands: readonly Band[]): void {
  for (const { streets, colours } of bands) {
    for (const [side, colour] of colours.entries()) {
      lines.useColour(colour);
      for (const code of streets) if ((code & 1) === side) atlas.traceStreet(lines, code >> 1, view);
    }
  }
}
