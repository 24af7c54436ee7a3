// A work as the store keeps it, under a key of its own.

import { isRecord } from "../base/json";
import { StoredList } from "../base/store";
import { finish, type Steps } from "./job";
import { type Preview, revivePreview } from "./preview";
import { isStoredText, restoreText, type StoredText, storeText } from "./stored-text";
import { reviveWork, settingsOf, type Work } from "./work";

export type StoredWork = Omit<Work, "text" | "draft"> & { text: StoredText; draft?: StoredText };

export interface WorkRecord {
  name: string;
  /** Drawn anew at each edit, so that a tab can tell that another has made one. */
  revision: string;
  /** When it was last edited or added. */
  changed: number;
  isDeleted: boolean;
  preview: Preview;
  work: StoredWork;
}

export const records: StoredList<WorkRecord | undefined> = new StoredList<WorkRecord | undefined>({
  name: "work",
  version: 1,
  revive(data, _, lose) {
    const record = reviveRecord(data);
    if (data !== undefined && !record) lose();
    return record;
  },
  merge(own, restored) {
    if (!own || !restored) return own ?? restored;
    if (own.revision === restored.revision) return { ...own, isDeleted: own.isDeleted && restored.isDeleted };
    // The work has changed since the backup, or the other way round. Both stay.
    const copy = records.item(restored.revision);
    if (!copy.exists) copy.write({ ...restored, name: `${restored.name} (из файла)` });
    return own;
  },
});

function reviveRecord(data: unknown): WorkRecord | undefined {
  if (!isRecord(data) || !isRecord(data.work)) return undefined;
  const { text, draft } = data.work;
  const settings = reviveWork({ ...data.work, text: "", draft: undefined });
  if (!settings || !isStoredText(text) || !(draft === undefined || isStoredText(draft))) return undefined;
  return {
    name: typeof data.name === "string" ? data.name : "Без названия",
    revision: String(data.revision),
    changed: Number(data.changed) || 0,
    isDeleted: data.isDeleted === true,
    preview: revivePreview(data.preview),
    work: { ...settings, text, draft },
  };
}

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
