import type { WordedKind } from "../../../task/catalogue";
import "../../../task/element";
import { bound } from "./bound";
import { breakClosed } from "./break-closed";
import { breakWeight } from "./break-weight";
import { classify } from "./classify";
import { hRange } from "./h-range";
import { heap } from "./heap";
import { key } from "./key";
import { labels } from "./labels";
import { nextPop } from "./next-pop";
import { scale } from "./scale";
import { traceTable } from "./trace-table";

/** In the order in which they are best learnt. */
export const KINDS: readonly WordedKind[] = [
  traceTable,
  heap,
  nextPop,
  key,
  scale,
  bound,
  labels,
  classify,
  hRange,
  breakWeight,
  breakClosed,
];

export function kindAt(id: string | undefined): WordedKind | undefined {
  return KINDS.find((kind) => kind.id === id);
}
