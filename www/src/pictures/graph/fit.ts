// Chooses how tall a graph's picture is and how large its type, so that it can be read.

import { type Drawing, draw, labelCount } from "./drawing";
import type { Point } from "./geometry";
import type { GraphPlan } from "./plan";

/** What the page gives a picture, in ems. */
export interface Room {
  width: number;
  height: number;
  /** How tall it may grow, and how many times it may be enlarged. */
  tallest: number;
  largest: number;
}

/** A sheet of `size`, shown `scale` times as large. */
export interface Fit {
  size: Point;
  scale: number;
  /** The width is that which is left beside the table of edges. */
  hasTableBeside?: boolean;
}

/** Smaller type is a last resort, and comes with a button that enlarges it. */
export const READABLE = 0.7;
const TABLE_WIDTH = 10;
const LEAST_WIDTH_BESIDE_TABLE = 22;
const SCALES = [1.7, 1.4, 1.2, 1, 0.88, 0.78, READABLE, 0.6, 0.5, 0.4, 0.3, 0.22];
const GROWTHS = [1, 1.15, 1.35, 1.7, 2.2, 3];
/** A picture that is taller than this many widths no longer looks like its graph. */
const MOST_SLENDER = 1.7;
/** With more labels, trying sizes takes too long, and the sheet has this many square ems for each. */
const MOST_LABELS_TRIED = 120;
const AREA_A_LABEL = 36;

/** The largest type, at the least height, at which every label has a clear place; failing that, the best bargain. */
export function fitInto(plan: GraphPlan, room: Room): Fit {
  const whole = bestIn(plan, room);
  const width = room.width - TABLE_WIDTH;
  if (whole.doubts === 0 || width < LEAST_WIDTH_BESIDE_TABLE) return whole;
  return { ...bestIn(plan, { ...room, width }), hasTableBeside: true };
}

function bestIn(plan: GraphPlan, { width, height, tallest, largest }: Room): Fit & Pick<Drawing, "doubts"> {
  const sheet = (height: number, scale: number): Fit => ({ size: [width / scale, height / scale], scale });
  let best = { ...sheet(height, 1), doubts: 0, loss: Number.POSITIVE_INFINITY };
  if (plan.isArranged) return best;
  const most = Math.max(height, Math.min(tallest, MOST_SLENDER * width));
  const labels = labelCount(plan);
  if (labels > MOST_LABELS_TRIED) {
    const roomy = sheet(most, Math.min(1, Math.sqrt((width * most) / (AREA_A_LABEL * labels))));
    return { ...roomy, doubts: draw(plan, roomy.size).doubts };
  }
  const heights = [...new Set(GROWTHS.map((growth) => Math.min(growth * height, most)))];
  for (const scale of SCALES.filter((scale) => scale <= largest)) {
    for (const tried of scale > 1 ? [height] : scale < READABLE ? [most] : heights) {
      const leastLoss = 12 * Math.max(0, 1 / scale - 1) + tried / height - 1;
      if (scale < READABLE && leastLoss >= best.loss) return best;
      const { crowding, doubts } = draw(plan, sheet(tried, scale).size);
      if (crowding + doubts === 0 && scale >= READABLE) return { ...sheet(tried, scale), doubts };
      const loss = leastLoss + 10 * crowding + doubts;
      if (loss < best.loss) best = { ...sheet(tried, scale), doubts, loss };
    }
  }
  return best;
}
