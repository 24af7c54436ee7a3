// The reports that the teacher has received. A record never changes, and its id comes from its text, so tabs and
// backups cannot disagree about one.

import { digestOf, homeworkId } from "astar-wasm";
import * as v from "valibot";
import { STORE_CHANGE, Stored, StoredList } from "../../../../base/store";
import { LargeList } from "../../../../base/store/large";
import { explain } from "../../../../engine/problems";
import { type FoundReport, findReports, readReport } from "../../homework/report";
import { homeworkTitle } from "../../homework/tasks";
import { slices } from "../slices";
import { Decision, decide } from "./settings";

const RecordSchema = v.object({
  version: v.number(),
  name: v.string(),
  code: v.string(),
  hasEnd: v.boolean(),
  /** Orders the reports. */
  receivedAt: v.number(),
  /** Enough to list it and to find its row without unpacking it. Absent if it could not be read. */
  facts: v.optional(
    v.object({
      homework: v.string(),
      title: v.string(),
      device: v.number(),
      seed: v.optional(v.number()),
      workedAt: v.number(),
    }),
  ),
});

type ReportRecord = v.InferOutput<typeof RecordSchema>;
export type KeptReport = ReportRecord & { id: string };

const records = new LargeList<ReportRecord | undefined>({
  name: "received-report",
  version: 1,
  owner: "teacher",
  schema: RecordSchema,
  empty: undefined,
  title: "отчёты учеников",
  // Two browsers may have got one report at different times.
  merge: (own, restored) => own ?? restored,
});

/** What has been pasted and is not saved yet, so that a reload does not lose it. */
const unsavedTexts = new Stored<string[]>({
  name: "pasted-reports",
  version: 2,
  owner: "teacher",
  area: "tab",
  schema: v.array(v.string()),
  empty: [],
  upgrade: (text) => [text],
});

/** The first release kept only the pasted text. */
const oldText = new Stored<string>({
  name: "reports",
  version: 1,
  owner: "teacher",
  schema: v.string(),
  empty: "",
  merge: (own, more) => `${own}\n${more}`,
});

const OldRecord = v.object({
  version: v.number(),
  code: v.string(),
  receivedAt: v.number(),
  decision: v.optional(Decision),
});

/** The second kept each report in `localStorage`, where a year's do not fit. */
const oldRecords = new StoredList<v.InferOutput<typeof OldRecord> | undefined>({
  name: "report",
  version: 1,
  owner: "teacher",
  schema: OldRecord,
  empty: undefined,
  merge: (own, restored) => own ?? restored,
});

export interface Received {
  /** Of every report in the text, whole or not. */
  ids: string[];
  whole: number;
  /** The whole ones that were not here before. */
  added: KeptReport[];
  /** Ends that have no beginning. */
  headless: number;
}

function idOf({ version, code }: Pick<FoundReport, "version" | "code">): string {
  return digestOf(`${version} ${code}`);
}

let lastMoment = 0;

/** Just after the moment when she gave the text, however long its reading takes, and never the same twice. */
function nextMoment(givenAt: number): number {
  lastMoment = Math.max(givenAt, lastMoment + 0.001);
  return lastMoment;
}

function recordOf(found: FoundReport, receivedAt: number): ReportRecord {
  const { version, code, hasEnd } = found;
  try {
    const { name, homework, device, seed, workedAt } = readReport(found);
    const [id, title] = [homeworkId(homework), homeworkTitle(homework)];
    const facts = { homework: id, title, device, seed: homework.isPersonal ? seed : undefined, workedAt };
    return { version, name, code, hasEnd, receivedAt, facts };
  } catch (thrown) {
    explain(thrown);
    return { version, name: found.name, code, hasEnd, receivedAt };
  }
}

/** Keeps every report of these texts. One that is here already stays as it is. */
export async function receive(texts: readonly string[], onProgress?: (share: number) => void): Promise<Received> {
  const givenAt = Date.now();
  const known = new Map((await loadReports()).map((report) => [report.id, report]));
  const [breathe, seen, fresh] = [slices(), new Map<string, KeptReport>(), new Map<string, ReportRecord>()];
  let headless = 0;
  for (const [at, text] of texts.entries()) {
    const inText = findReports(text);
    headless += inText.headless;
    for (const [index, found] of inText.found.entries()) {
      const id = idOf(found);
      if (!known.has(id) && !fresh.has(id)) fresh.set(id, recordOf(found, nextMoment(givenAt)));
      seen.set(id, known.get(id) ?? { id, ...(fresh.get(id) as ReportRecord) });
      onProgress?.((at + index / inText.found.length) / texts.length);
      await breathe();
    }
  }
  if (fresh.size > 0) await records.setMany([...fresh]);
  const whole = [...seen.values()].filter(({ facts }) => facts);
  return { ids: [...seen.keys()], whole: whole.length, added: whole.filter(({ id }) => fresh.has(id)), headless };
}

/** Like `receive`, and the tab holds the text until its reports are saved. */
export async function receivePasted(text: string, onProgress?: (share: number) => void): Promise<Received> {
  unsavedTexts.update((held) => (held.includes(text) ? held : [...held, text]));
  const received = await receive([text], onProgress);
  const release = (): void => {
    if (!areSaved(received.ids)) return;
    window.removeEventListener(STORE_CHANGE, release);
    unsavedTexts.update((held) => held.filter((other) => other !== text));
    if (unsavedTexts.read().length === 0) unsavedTexts.remove();
  };
  window.addEventListener(STORE_CHANGE, release);
  release();
  return received;
}

/** What a reload interrupted. */
export function interruptedTexts(): string[] {
  return unsavedTexts.read().filter((text) => text.trim());
}

export function areSaved(ids: readonly string[]): boolean {
  return ids.every((id) => records.isSaved(id));
}

let listed = Promise.resolve({ ids: "", reports: [] as KeptReport[] });

/** In the order of their arrival. It is the same array until one is added or erased. */
export async function loadReports(): Promise<KeptReport[]> {
  listed = listed.then(async (last) => {
    const ids = (await records.ids()).sort().join();
    if (ids === last.ids) return last;
    // A report from a later release becomes readable when the page is updated.
    const all = (await records.all()).flatMap(([id, kept]) =>
      kept ? [{ id, ...(kept.facts ? kept : recordOf(kept, kept.receivedAt)) }] : [],
    );
    return { ids, reports: all.sort((a, b) => a.receivedAt - b.receivedAt) };
  });
  return (await listed).reports;
}

export function eraseReports(ids: readonly string[]): Promise<unknown> {
  return records.remove(...ids);
}

let moving: Promise<void> | undefined;

/** Moves in what earlier releases kept, or a backup of theirs has brought. Each goes from there only once it is saved here. */
export function migrate(): Promise<void> {
  moving ??= moveIn().finally(() => {
    moving = undefined;
  });
  return moving;
}

async function moveIn(): Promise<void> {
  const [breathe, old] = [slices(), oldRecords.all()];
  const known = new Set(old.length > 0 ? await records.ids() : []);
  const moved: [string, ReportRecord][] = [];
  for (const [id, kept] of old) {
    if (!kept || known.has(id)) continue;
    const record = recordOf({ ...kept, name: "", hasEnd: true }, kept.receivedAt);
    if (record.facts && kept.decision) decide(record.facts.homework, [id], kept.decision);
    moved.push([id, record]);
    await breathe();
  }
  if (moved.length > 0) await records.setMany(moved);
  for (const [id] of old) if (records.isSaved(id)) oldRecords.item(id).remove();
  if (oldText.exists && areSaved((await receive([oldText.read()])).ids)) oldText.remove();
}
