// The reports that the teacher has received. Each is stored under a key of its own, so two tabs never overwrite each other.

import { digestOf, type HomeworkReport, type ReceivedReport, type RowDecision } from "astar-wasm";
import { isRecord } from "../../../../base/json";
import { Stored, StoredList } from "../../../../base/store";
import { explain } from "../../../../engine/problems";
import { type FoundReport, findReports, readReport } from "../../homework/report";

interface Kept {
  version: number;
  code: string;
  /** Orders the reports. */
  receivedAt: number;
  decision?: RowDecision;
}

/** A report that could not be read. `name` is absent if its beginning is lost. */
export interface Damage {
  name?: string;
  cause: string;
}

const kept = new StoredList<Kept | undefined>({
  name: "report",
  owner: "teacher",
  version: 1,
  revive: (data, _, lose) => {
    const { version, code, receivedAt, decision } = isRecord(data) ? data : {};
    if (typeof version === "number" && typeof code === "string" && typeof receivedAt === "number")
      return { version, code, receivedAt, decision: reviveDecision(decision) };
    if (data !== undefined) lose();
    return undefined;
  },
  merge: (own, restored) => own ?? restored,
});

function reviveDecision(data: unknown): RowDecision | undefined {
  if (isRecord(data) && typeof data.joined === "string") return { joined: data.joined };
  return data === "parted" || data === "removed" ? data : undefined;
}

const asText = (data: unknown): string => (typeof data === "string" ? data : "");

/** What stands in this tab's field. Its whole reports are kept apart from it. */
export const pastedText = new Stored({
  name: "pasted-reports",
  owner: "teacher",
  version: 1,
  area: "tab",
  revive: asText,
});

/** Version 1 kept only the pasted text. */
const version1 = new Stored({
  name: "reports",
  owner: "teacher",
  version: 1,
  revive: asText,
  merge: (own, more) => `${own}\n${more}`,
});

const read = new Map<string, Promise<HomeworkReport>>();

function idOf({ version, code }: Pick<FoundReport, "version" | "code">): string {
  return digestOf(`${version} ${code}`);
}

function readOnce(found: Omit<FoundReport, "name">): Promise<HomeworkReport> {
  const key = `${idOf(found)} ${found.hasEnd}`;
  const report = read.get(key) ?? readReport(found);
  read.set(key, report);
  return report;
}

/** Keeps the whole reports of a text, and tells of the rest. A report that is here already stays as it is. */
export async function receive(text: string): Promise<{ whole: number; damaged: Damage[]; isSaved: boolean }> {
  const { found, headless } = findReports(text);
  const damaged: Damage[] = [];
  let [whole, isSaved] = [0, true];
  for (const report of found) {
    const cause = await readOnce(report).then(() => undefined, explain);
    if (cause !== undefined) {
      damaged.push({ name: report.name, cause });
      continue;
    }
    whole++;
    const item = kept.item(idOf(report));
    const received = { version: report.version, code: report.code, receivedAt: nextMoment() };
    if (!item.exists && !item.update((known) => known ?? received)) isSaved = false;
  }
  if (headless > 0) damaged.push({ cause: "у него нет начала." });
  return { whole, damaged, isSaved };
}

let lastMoment = 0;

/** Now, but never the same twice. */
function nextMoment(): number {
  lastMoment = Math.max(Date.now(), lastMoment + 1);
  return lastMoment;
}

/** Moves the text of version 1 into the field, where its damaged reports are named, and keeps its whole ones. */
export async function migrate(): Promise<void> {
  const text = version1.read();
  if (!text) return;
  const isShown = pastedText.update((own) => (own.includes(text) ? own : own + text));
  if ((await receive(text)).isSaved && isShown) version1.remove();
}

/** In the order of their arrival. */
export async function receivedReports(): Promise<ReceivedReport[]> {
  const records = kept.ids().flatMap((id) => {
    const record = kept.item(id).read();
    return record ? [{ id, ...record }] : [];
  });
  records.sort((a, b) => a.receivedAt - b.receivedAt);
  const reports = await Promise.allSettled(records.map((record) => readOnce({ ...record, hasEnd: true })));
  return records.flatMap(({ id, decision }, index) => {
    const result = reports[index];
    return result?.status === "fulfilled" ? [{ id, decision, report: result.value }] : [];
  });
}

export function decide(ids: readonly string[], decision: RowDecision | undefined): void {
  for (const id of ids) kept.item(id).update((record) => record && { ...record, decision });
}

export function eraseReports(): void {
  for (const id of kept.ids()) kept.item(id).remove();
  pastedText.remove();
  version1.remove();
}
