// A work as the store keeps it, under a key of its own.

import * as v from "valibot";
import { quoted } from "../base/russian";
import { FROM_FILE, StoredList } from "../base/store";
import { finish, type Steps } from "./job";
import { revivePreview } from "./preview";
import { restoreText, STORED_TEXT, type StoredText, storeText } from "./stored-text";
import { reviveWork, settingsOf, type Work } from "./work";

export type StoredWork = Omit<Work, "text" | "draft"> & { text: StoredText; draft?: StoredText };

const TEXTS = v.looseObject({ text: STORED_TEXT, draft: v.optional(STORED_TEXT) });

const STORED_WORK = v.pipe(
  TEXTS,
  v.rawTransform(({ dataset: { value }, addIssue, NEVER }): StoredWork => {
    const settings = reviveWork({ ...value, text: "", draft: undefined });
    if (settings) return { ...settings, text: value.text, draft: value.draft };
    addIssue();
    return NEVER;
  }),
);

const RECORD = v.object({
  name: v.fallback(v.string(), "Без названия"),
  /** Drawn anew at each edit, so that a tab can tell that another has made one. */
  revision: v.fallback(v.string(), "unknown"),
  /** When it was last edited or added. */
  changed: v.fallback(v.number(), 0),
  isDeleted: v.fallback(v.boolean(), false),
  preview: v.pipe(v.optional(v.unknown(), null), v.transform(revivePreview)),
  work: STORED_WORK,
});

export type WorkRecord = v.InferOutput<typeof RECORD>;

export const records = new StoredList<WorkRecord | undefined>({
  name: "work",
  // Version 1 packed the pieces of a long text in plain base64, which is still read.
  version: 2,
  title: (_, record) => (record ? `работа ${quoted(record.name)}` : "работа из лаборатории"),
  schema: RECORD,
  empty: undefined,
  merge: (own, restored) => own && { ...own, isDeleted: own.isDeleted && restored?.isDeleted !== false },
  copies: {
    fingerprint: (record) => record?.revision ?? "",
    rename: (record) => record && { ...record, name: record.name + FROM_FILE },
  },
});

export function* storeWork(work: Work): Steps<StoredWork> {
  const draft = work.draft === undefined ? undefined : finish(storeText(work.draft));
  return { ...work, text: yield* storeText(work.text), draft };
}

/** `undefined` if its text is damaged. */
export function* restoreWork(stored: StoredWork): Steps<Work | undefined> {
  const draft = stored.draft === undefined ? undefined : finish(restoreText(stored.draft));
  return reviveWork({ ...stored, text: yield* restoreText(stored.text), draft });
}

/** Whether two works differ only in how they are looked at. */
export function isSameWork(one: StoredWork, other: StoredWork): boolean {
  const content = (work: StoredWork): string => JSON.stringify([settingsOf(work), work.draft]);
  return content(one) === content(other) && String(one.text) === String(other.text);
}
