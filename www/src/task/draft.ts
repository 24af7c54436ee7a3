// Answers that are not checked yet.

import * as v from "valibot";
import { type Format, StoredList, type StoredValue } from "../base/store";
import {
  firstVersion,
  joinVersions,
  NO_VERSIONS,
  type Versions,
  versionsSchema,
  written,
} from "../base/store/versions";

const SCHEMA = v.object({
  question: v.number(),
  text: v.string(),
  /** It has become an answer. A program stays here all the same, or one from another device would replace it unasked. */
  isChecked: v.optional(v.boolean()),
});

export type Draft = v.InferOutput<typeof SCHEMA>;

export const DRAFT: Format<Versions<Draft>> = {
  name: "draft",
  version: 2,
  title: "черновики",
  schema: versionsSchema(SCHEMA),
  empty: NO_VERSIONS,
  upgrade: firstVersion,
  merge: joinVersions,
};

/** By the task's id; in a homework, `<task>@<scope>`. */
export const drafts = new StoredList(DRAFT);

export function isProgram(id: string): boolean {
  return id.startsWith("code/");
}

export function writeDraft(stored: StoredValue<Versions<Draft>>, draft: Draft, isChoice = false): void {
  const next = written(stored.read(), draft, isChoice);
  stored.update((versions) => joinVersions(versions, next));
}
