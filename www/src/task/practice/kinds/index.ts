import type { KindView } from "../view";
import { boundView } from "./bound";
import { breakClosedView } from "./break-closed";
import { breakWeightView } from "./break-weight";
import { classifyView } from "./classify";
import { heapView } from "./heap";
import { keyView } from "./key";
import { labelsView } from "./labels";
import { nextPopView } from "./next-pop";
import { scaleView } from "./scale";

/** In the order in which they are best learnt. */
export const KINDS: readonly KindView[] = [
  heapView,
  nextPopView,
  keyView,
  scaleView,
  boundView,
  labelsView,
  classifyView,
  breakWeightView,
  breakClosedView,
];

export function kindAt(id: string | undefined): KindView | undefined {
  return KINDS.find((kind) => kind.id === id);
}
