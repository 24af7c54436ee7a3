// What a browser kept before it held people: summaries of tasks, and logs in which a hand-over cut off the last pupil.

import { type LogEntry, logOfVersion1 } from "astar-wasm";
import * as v from "valibot";
import { parseJson } from "../base/json";
import { Stored } from "../base/store";
import { openEnvelope, spell } from "../base/store/format";
import type { Texts } from "../base/store/union";
import { setUpgrade, type Upgraded } from "../base/store/upgrade";
import { firstVersion } from "../base/store/versions";
import { DRAFT, isProgram } from "./draft";
import { chained, ENTRY_VERSION_1, joinLogs, LOG } from "./log";

/** One press of the button wrote to the log of each task in the homework, a moment apart. */
const ONE_PRESS_MS = 3000;

const CURRENT = `{"v":${LOG.version},`;

const text = v.fallback(v.optional(v.string()), undefined);
const SUMMARY = v.object({
  answer: text,
  draft: text,
  help: v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
  solved: v.fallback(v.optional(v.picklist(["unaided", "hinted", "seen"])), undefined),
});
const SUMMARIES = v.record(v.string(), v.unknown());
const REPLIES = v.object({ replies: v.array(v.unknown()) });
const LOG_VERSION_1 = v.object({ v: v.literal(1), data: v.array(ENTRY_VERSION_1) });
const BEGUN = v.object({ v: v.number(), data: v.looseObject({}) });

type OldEntry = v.InferOutput<typeof ENTRY_VERSION_1>;

const PROGRESS = { name: "progress", version: 1, title: "ответы", schema: SUMMARIES, empty: {} };
const summaries = new Stored(PROGRESS);

setUpgrade((texts) => {
  // Reading is what reports a damaged or a newer value.
  summaries.of("").read();
  const own = { ...texts };
  const oldLogs = new Map<string, OldEntry[]>();
  for (const [key, text] of Object.entries(texts)) {
    const log = key.startsWith("log/") && !text.startsWith(CURRENT) ? parseJson(text) : undefined;
    if (v.is(LOG_VERSION_1, log)) oldLogs.set(key.slice("log/".length), log.data);
  }
  foldSummaries(own, oldLogs);
  const earlier = partAtHandOvers(own, oldLogs);
  return { own, earlier };
});

/** A summary is the beginning of its task's log. */
function foldSummaries(own: Texts, oldLogs: Map<string, OldEntry[]>): void {
  const { value, isDamaged, isNewer } = openEnvelope(PROGRESS, parseJson(own.progress ?? ""));
  let isWhole = !isDamaged && !isNewer;
  for (const [id, item] of Object.entries(value)) {
    const summary = v.safeParse(SUMMARY, item);
    const stored = own[`log/${id}`];
    const later = stored === undefined ? undefined : openEnvelope(LOG, parseJson(stored));
    if (!summary.success) continue;
    const { answer, draft } = summary.output;
    const packed = parseJson(answer ?? "");
    const replies = v.is(REPLIES, packed) ? packed.replies.map(String) : [];
    const entries = logOfVersion1(id, { ...summary.output, replies }).map(({ at, action }) => ({ at, action }));
    if (draft !== undefined && !later) own[`draft/${id}`] ??= spell(DRAFT, firstVersion({ question: 0, text: draft }));
    if (!later || oldLogs.has(id)) oldLogs.set(id, [...entries, ...(oldLogs.get(id) ?? [])]);
    else if (later.isDamaged || later.isNewer) isWhole = false;
    else own[`log/${id}`] = spell(LOG, joinLogs(later.value, chained(entries)));
  }
  if (isWhole) delete own.progress;
}

/** Writes the logs anew. What lay behind a hand-over becomes the work of the person who left then. */
function partAtHandOvers(own: Texts, oldLogs: Map<string, OldEntry[]>): Upgraded["earlier"] {
  const handOvers = [...oldLogs.values()].flat().filter(({ action }) => action.kind === "handOver");
  const earlier = new Map<number, Texts>();
  for (const [id, log] of oldLogs) {
    let part: OldEntry[] = [];
    for (const entry of log) {
      const { kind, scope } = entry.action;
      if (kind !== "handOver") part.push(entry);
      else if (part.length > 0) {
        const press = handOvers.filter(({ at, action }) => action.scope === scope && at > entry.at - ONE_PRESS_MS);
        const until = Math.min(...press.map(({ at }) => at));
        const texts = earlier.get(until) ?? homeworkWithoutSeed(own, scope);
        putLog(texts, id, chained(part));
        earlier.set(until, texts);
        part = [];
      }
    }
    const entries = chained(part);
    // A log with an entry that cannot be read stays as it is, for the store to report.
    if (entries.length === part.length) putLog(own, id, entries);
  }
  return [...earlier].map(([until, texts]) => ({ until, texts }));
}

function putLog(texts: Texts, id: string, entries: LogEntry[]): void {
  texts[`log/${id}`] = spell(LOG, joinLogs([], entries));
  const last = entries.at(-1)?.action;
  if (isProgram(id) && last?.kind === "answer")
    texts[`draft/${id}`] ??= spell(DRAFT, firstVersion({ question: 0, text: last.text, isChecked: true }));
}

/** It leads the last pupil back to her homework. The seed there is the next pupil's. */
function homeworkWithoutSeed(own: Texts, scope: string | undefined): Texts {
  const key = `homework/${scope}`;
  const begun = parseJson(own[key] ?? "");
  return v.is(BEGUN, begun)
    ? { [key]: JSON.stringify({ ...begun, data: { ...begun.data, seed: undefined, seeds: undefined } }) }
    : {};
}
