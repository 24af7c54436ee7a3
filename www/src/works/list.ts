// «Мои работы»: every map and graph that the user has made or opened.

import { newId } from "../base/store";
import { finish } from "./job";
import { migrate } from "./migrate";
import type { Preview } from "./preview";
import { isSameWork, records, restoreWork, type StoredWork, type WorkRecord } from "./record";
import { isTextWork, type Kind, type TextWork, viewOf, type Work } from "./work";

const LONGEST_NAME = 80;

export interface ListedWork {
  id: string;
  name: string;
  kind: Kind;
  changed: number;
  preview: Preview;
}

/** A work as one tab last read or saved it. */
export interface Saved {
  id: string;
  name: string;
  revision: string;
}

/** The newest first. */
export function listWorks(kind?: Kind): ListedWork[] {
  return listed(false).filter((work) => !kind || work.kind === kind);
}

export function listDeletedWorks(): ListedWork[] {
  return listed(true);
}

export function readRecord(id: string): WorkRecord | undefined {
  migrate();
  return records.item(id).read();
}

/** A map or a graph, for a use outside the lab. */
export function readWork(id: string): TextWork | undefined {
  const record = readRecord(id);
  const work = record && finish(restoreWork(record.work));
  return isTextWork(work) ? work : undefined;
}

/** It leads to the work only in this browser. */
export function workAddress(id: string): string {
  return `#/lab?work=${encodeURIComponent(id)}`;
}

/** Adds a work, unless the same one is here already: a link may be opened many times. */
export function addWork(work: StoredWork, preview: Preview, name: string): Saved {
  const same = allRecords().find(([, record]) => isSameWork(record.work, work));
  if (!same) return saveWork(unsavedWork(name), work, preview);
  const [id, record] = same;
  change(id, { changed: Date.now(), isDeleted: false });
  return { id, name: record.name, revision: record.revision };
}

/** A place for a work that joins the list when it is first saved. */
export function unsavedWork(name: string): Saved {
  return { id: newId(), name: freeName(name), revision: "" };
}

/** By work: the last revision that this tab has made. */
const lastRevisions = new Map<string, string>();

/** Saves an edit. If another tab has edited the work meanwhile, this one becomes a copy with another id. */
export function saveWork(saved: Saved, work: StoredWork, preview: Preview): Saved {
  const item = records.item(saved.id);
  const isOwn = (record: WorkRecord | undefined): boolean => !record || record.revision === saved.revision;
  const before = item.read();
  if (!isOwn(before)) return saveWork(unsavedWork(`${before?.name} (копия)`), work, preview);
  const [name, revision] = [before?.name ?? saved.name, newId()];
  const record = { name, revision, changed: Date.now(), isDeleted: false, preview, work };
  lastRevisions.set(saved.id, revision);
  // Asked again, because a change that the browser has refused is replayed over what other tabs save.
  item.update((stored) => {
    if (isOwn(stored)) return record;
    if (lastRevisions.get(saved.id) === revision) queueMicrotask(() => addWork(work, preview, `${name} (копия)`));
    return stored;
  });
  return { id: saved.id, name, revision };
}

/** Saves only the layer and the step, and only if no other tab has edited the work. */
export function saveView({ id, revision }: Saved, work: Work): void {
  const withView = (record: WorkRecord): WorkRecord => ({ ...record, work: { ...record.work, ...viewOf(work) } });
  const isOwn = (record: WorkRecord | undefined): record is WorkRecord => record?.revision === revision;
  if (isOwn(readRecord(id))) records.item(id).update((record) => (isOwn(record) ? withView(record) : record));
}

/** An empty name is not taken. */
export function renameWork(id: string, name: string): void {
  if (name.trim()) change(id, { name: name.trim().slice(0, LONGEST_NAME) });
}

/** Moves a work among the deleted ones, or back. */
export function setDeleted(id: string, isDeleted: boolean): void {
  change(id, { isDeleted });
}

/** Frees the room that the deleted works take. This cannot be undone. */
export function eraseDeletedWorks(): void {
  for (const { id } of listDeletedWorks()) records.item(id).remove();
}

function change(id: string, changes: Partial<WorkRecord>): void {
  if (readRecord(id)) records.item(id).update((record) => record && { ...record, ...changes });
}

function allRecords(): [string, WorkRecord][] {
  migrate();
  return records.all().filter((entry): entry is [string, WorkRecord] => entry[1] !== undefined);
}

function listed(isDeleted: boolean): ListedWork[] {
  return allRecords()
    .filter(([, record]) => record.isDeleted === isDeleted)
    .map(([id, { name, work, changed, preview }]) => ({ id, name, kind: work.kind, changed, preview }))
    .sort((a, b) => b.changed - a.changed);
}

/** «Карта», then «Карта 2». */
function freeName(wanted: string): string {
  const base = wanted.trim().slice(0, LONGEST_NAME);
  const taken = new Set(allRecords().map(([, { name }]) => name));
  let name = base;
  for (let count = 2; taken.has(name); count++) name = `${base} ${count}`;
  return name;
}
