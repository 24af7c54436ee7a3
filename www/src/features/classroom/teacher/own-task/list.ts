// The teacher's own tasks as they are kept, finished or not, and as a file.

import { type OwnTask, ownTaskId, reviveOwnTask } from "astar-wasm";
import * as v from "valibot";
import { download } from "../../../../base/download";
import { parseJson } from "../../../../base/json";
import { quoted } from "../../../../base/russian";
import { FROM_FILE, newId, StoredList } from "../../../../base/store";

const FILE_FORMAT = "honest-path-tasks";
const FILE_VERSION = 1;
const LARGEST_FILE = 8 * 2 ** 20;

const RecordSchema = v.object({
  task: v.pipe(
    v.unknown(),
    v.transform(reviveTask),
    v.custom<OwnTask>((task) => task !== undefined),
  ),
  created: v.fallback(v.number(), 0),
  /** Deleting can be undone. */
  isDeleted: v.fallback(v.boolean(), false),
});
const FileSchema = v.object({ format: v.literal(FILE_FORMAT), version: v.number(), tasks: v.array(v.unknown()) });

type TaskRecord = v.InferOutput<typeof RecordSchema>;

export interface ListedTask extends TaskRecord {
  id: string;
}

const records = new StoredList<TaskRecord | undefined>({
  name: "own-task",
  owner: "teacher",
  version: 1,
  title: (_, record) => (record?.task.title ? `своя задача ${quoted(record.task.title)}` : "своя задача"),
  merge: (own, restored) => own && { ...own, isDeleted: own.isDeleted && restored?.isDeleted !== false },
  copies: {
    fingerprint: (record) => JSON.stringify({ ...record?.task, title: record?.task.title.split(FROM_FILE)[0] }),
    rename(record) {
      // A title may have no room for the mark.
      const task = record && reviveTask({ ...record.task, title: record.task.title + FROM_FILE });
      return record && task ? { ...record, task } : record;
    },
  },
  schema: RecordSchema,
  empty: undefined,
});

function reviveTask(data: unknown): OwnTask | undefined {
  try {
    return reviveOwnTask(data);
  } catch {
    return undefined;
  }
}

/** The oldest first. */
export function listOwnTasks(isDeleted = false): ListedTask[] {
  const all = records.ids().flatMap((id) => {
    const record = records.item(id).read();
    return record?.isDeleted === isDeleted ? [{ id, ...record }] : [];
  });
  return all.sort((a, b) => a.created - b.created);
}

export function readOwnRecord(id: string): TaskRecord | undefined {
  return records.item(id).read();
}

/** Adds a task, unless the very same one is here, and gives its id. */
export function addOwnTask(task: OwnTask): string {
  const listed = listOwnTasks();
  const same = listed.find((other) => ownTaskId(other.task) === ownTaskId(task));
  if (same) return same.id;
  const id = newId();
  records.item(id).write({ task, created: Math.max(Date.now(), (listed.at(-1)?.created ?? 0) + 1), isDeleted: false });
  return id;
}

/** Changes the task as it is stored now, so that another tab's edits to its other fields stay. */
export function editOwnTask(id: string, edit: (task: OwnTask) => Partial<OwnTask>): void {
  records.item(id).update((record) => record && { ...record, task: { ...record.task, ...edit(record.task) } });
}

export function setDeleted(id: string, isDeleted: boolean): void {
  records.item(id).update((record) => record && { ...record, isDeleted });
}

export function eraseDeleted(): void {
  for (const { id } of listOwnTasks(true)) records.item(id).remove();
}

export function editorAddress(id: string): string {
  return `#/teacher/own-task?id=${id}`;
}

export function downloadTasks(tasks: readonly OwnTask[]): void {
  const file = { format: FILE_FORMAT, version: FILE_VERSION, tasks };
  download("honest-path-tasks.json", `${JSON.stringify(file, undefined, 1)}\n`);
}

/** Adds a file's sound tasks, and tells what happened to each of the rest. */
export async function openTasksFile(file: File): Promise<{ added: number; refusals: string[] }> {
  const name = quoted(file.name);
  const refused = (cause: string): { added: number; refusals: string[] } => ({
    added: 0,
    refusals: [`Файл ${name} ${cause}.`],
  });
  if (file.size > LARGEST_FILE) return refused("больше 8 МиБ");
  const text = await file.text().catch(() => "");
  if (text.includes("\ufffd")) return refused("сохранён не в UTF-8");
  const data = parseJson(text);
  if (!v.is(FileSchema, data)) return refused("повреждён, или это не файл задач");
  if (data.version > FILE_VERSION) return refused("сохранён более новой версией «Честного пути»");
  const refusals = data.tasks.flatMap((item: unknown, index) => {
    const task = reviveTask(item);
    if (task) addOwnTask(task);
    const title = v.is(v.object({ title: v.string() }), item) ? ` ${quoted(item.title)}` : "";
    return task ? [] : [`В файле ${name} повреждена задача ${index + 1}${title}.`];
  });
  return { added: data.tasks.length - refusals.length, refusals };
}
