import type { Handles } from "./handles";
import type { Paper } from "./kind";
import { openVariant } from "./kinds";
import type { Assignment } from "./variants";

export type { Paper };

/** A task as a worksheet has it, with its key. Its figure lasts as long as the handles. */
export function paperOf(assignment: Assignment, handles: Handles): Paper & { statement: string } {
  const variant = openVariant(assignment, handles);
  return { statement: variant.statement, ...variant.paper() };
}
