// Answers that are not checked yet.

import * as v from "valibot";
import { type Format, StoredList, type StoredValue } from "../base/store";
import {
  addRivalries,
  firstVersion,
  joinVersions,
  NO_VERSIONS,
  optionsIn,
  type Versions,
  versionsSchema,
  written,
} from "../base/store/versions";
import { keepEarlier } from "../pictures/program/kept-source";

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

let titleOfTask = (_id: string): string | undefined => undefined;

/** Tells the choice between two drafts what their task is called. */
export function nameDraftsBy(titleOf: typeof titleOfTask): void {
  titleOfTask = titleOf;
}

addRivalries(() =>
  drafts.all().map(([id, versions]) => {
    const [task = "", scope] = id.split("@");
    const options = optionsIn(versions, ({ question, text }, others) => {
      if (isProgram(id)) keepEarlier(`${task}@${scope ?? ""}`, others);
      writeDraft(drafts.item(id), { question, text }, true);
    });
    const name = (options.length > 0 && titleOfTask(task)) || (isProgram(id) ? "Программа" : "Ответ к задаче");
    return { title: scope ? `${name} (задание от учителя)` : name, keepsOthers: isProgram(id), options };
  }),
);
