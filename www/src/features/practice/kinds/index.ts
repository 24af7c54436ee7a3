import type { Handles } from "../handles";
import type { Kind, Variant } from "../kind";
import type { Assignment } from "../variants";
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
export const KINDS: readonly Kind[] = [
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

export function kindAt(id: string | undefined): Kind | undefined {
  return KINDS.find((kind) => kind.id === id);
}

export function openVariant({ kind, variant }: Assignment, handles: Handles): Variant {
  const known = kindAt(kind);
  if (!known) throw new Error(`No kind of practice is called ${kind}.`);
  return known.open(variant, handles);
}
