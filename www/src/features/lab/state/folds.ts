import * as v from "valibot";
import { Stored } from "../../../base/store";

const FoldsSchema = v.object({ drawing: v.boolean(), settings: v.boolean() });
export type Folds = v.InferOutput<typeof FoldsSchema>;

/** Which of the lab's tools this tab has unfolded. */
export const folds = new Stored<Folds>({
  name: "lab-folds",
  version: 1,
  area: "tab",
  isMinor: true,
  schema: FoldsSchema,
  empty: { drawing: false, settings: false },
});
