// Version 1 of the lab kept one map and one graph, each with the work that it had displaced: once for the browser,
// and once for each tab.

import * as v from "valibot";
import { type Format, newId, Stored } from "../base/store";
import { explain } from "../engine/problems";
import { finish } from "./job";
import { NO_PREVIEW, type Preview, previewOfClosed } from "./preview";
import { isSameWork, records, storeWork } from "./record";
import { unpackPiece } from "./stored-text";
import { noteOpen } from "./tab";
import { KIND_NAMES, reviveWork, type TextWork, type Work } from "./work";

type Kind = TextWork["kind"];

interface OldSlot {
  work?: Work;
  displaced?: Work;
  draft?: string;
}

interface OldLab extends Record<Kind, OldSlot> {
  kind: Kind;
}

const PACKED = v.looseObject({ packed: v.string() });
const WORK = v.pipe(
  v.unknown(),
  v.transform((item) => reviveWork(v.is(PACKED, item) ? { ...item, text: unpackPiece(item.packed) } : item)),
  v.check((work) => work !== undefined),
);

const FORMAT: Format<OldLab> = {
  name: "lab",
  version: 1,
  title: "работы из лаборатории",
  revive(data = {}, _, lose) {
    const lost = <T>(empty: T): T => {
      lose();
      return empty;
    };
    const work = v.optional(v.fallback(WORK, () => lost(undefined)));
    const parts = v.object({ work, displaced: work, draft: v.fallback(v.optional(v.string()), undefined) });
    const slot = v.optional(
      v.fallback(parts, () => lost({})),
      {},
    );
    const lab = v.object({ kind: v.fallback(v.picklist(["map", "graph"]), "map"), map: slot, graph: slot });
    return v.parse(lab, v.is(lab, data) ? data : lost({}));
  },
};

/** The tab's copy comes last, since what it had open must stay open. */
const OLD_LABS = [new Stored(FORMAT), new Stored({ ...FORMAT, area: "tab" })];
const migrated = new WeakSet<OldLab>();

/** Moves whatever version 1 has stored into the list of works. It is removed only once all of it is saved anew. */
export function migrate(): void {
  for (const stored of OLD_LABS.filter(({ exists }) => exists)) {
    const lab = stored.read();
    if (migrated.has(lab)) continue;
    migrated.add(lab);
    const kinds: Kind[] = lab.kind === "map" ? ["graph", "map"] : ["map", "graph"];
    const results = kinds.map((kind) => migrateSlot(kind, lab[kind]));
    if (results.every(Boolean)) stored.remove();
  }
}

function migrateSlot(kind: Kind, { work, displaced, draft }: OldSlot): boolean {
  const earlier = displaced && keep(displaced, `${KIND_NAMES[kind]} (прежняя работа)`);
  const current = work && keep({ ...work, draft }, KIND_NAMES[kind]);
  if (current) noteOpen(kind, { id: current.id });
  return [earlier, current].every((kept) => kept?.isSaved ?? true);
}

function keep(work: Work, name: string): { id: string; isSaved: boolean } {
  const stored = finish(storeWork(work));
  const known = records.all().map(([id, record]) => ({ id, record }));
  const same = known.find(({ record }) => record && isSameWork(record.work, stored));
  // Later than all the others, even within one millisecond.
  const changed = Math.max(Date.now(), ...known.map(({ record }) => (record?.changed ?? 0) + 1));
  const record = same?.record ?? { name, revision: newId(), isDeleted: false, preview: preview(work), work: stored };
  const id = same?.id ?? newId();
  return { id, isSaved: records.item(id).write({ ...record, changed }) };
}

/** A work that the engine now refuses is kept all the same. */
function preview(work: Work): Preview {
  try {
    return previewOfClosed(work);
  } catch (thrown) {
    explain(thrown);
    return NO_PREVIEW;
  }
}
