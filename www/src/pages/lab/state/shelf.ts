import { isRecord } from "../../../common/json";
import { pack, unpack } from "../../../common/packing";
import { Stored } from "../../../common/store";
import { MOST_BYTES, reviveWork, VERSION, type Work } from "../../../works/work";

/** A longer text is stored packed: browsers give a site about five million characters. */
const LONGEST_PLAIN_TEXT = 100_000;

/** The map, or the graph, that the lab holds. */
export interface Slot {
  work?: Work;
  /** Whether the user brought or changed it, and did not merely follow a link. */
  isOwn?: boolean;
  /** The user's own work that other work last took the place of. */
  displaced?: Work;
  /** What is typed in place of the work's text, and cannot be read yet. */
  draft?: string;
}

/** What survives a reload. */
export interface Shelf extends Record<Work["kind"], Slot> {
  kind: Work["kind"];
}

const asRecord = (data: unknown): Record<string, unknown> => (isRecord(data) ? data : {});
/** The work saved last in any tab, which a new tab starts from. */
const latest = new Stored({ name: "lab", version: VERSION, revive: asRecord });
/** This tab's copy, so that a reload does not bring another tab's work. */
const own = new Stored({ name: "lab", version: VERSION, revive: asRecord, area: "tab" });
/** The long texts of the last save, so that a change of a setting or a step packs nothing again. */
let packedTexts = new Map<string, string>();
/** Each slot as this tab last loaded or saved it. Only one that has changed since may replace another tab's. */
let known: Partial<Shelf> = {};
let saving = Promise.resolve(true);

export async function loadShelf(): Promise<Shelf> {
  await saving;
  const ownData = own.read();
  const data = "kind" in ownData ? ownData : latest.read();
  const take = async (item: unknown): Promise<Work | undefined> =>
    isRecord(item) && typeof item.packed === "string"
      ? unpack(item.packed, MOST_BYTES).then(
          (text) => reviveWork({ ...item, text }),
          () => undefined,
        )
      : reviveWork(item);
  const slot = async (item: unknown): Promise<Slot> =>
    isRecord(item)
      ? {
          work: await take(item.work),
          isOwn: item.isOwn === true,
          displaced: await take(item.displaced),
          draft: typeof item.draft === "string" ? item.draft : undefined,
        }
      : {};
  const [map, graph] = [await slot(data.map), await slot(data.graph)];
  known = { map: { ...map }, graph: { ...graph } };
  return { kind: data.kind === "graph" ? "graph" : "map", map, graph };
}

/** Tells whether the shelf will outlive the page. Small work is written before any other task runs. */
export function saveShelf({ kind, map, graph }: Shelf): Promise<boolean> {
  const texts = new Map<string, string>();
  const stow = async (work?: Work): Promise<unknown> => {
    if (!work || work.text.length <= LONGEST_PLAIN_TEXT) return work;
    const packed = texts.get(work.text) ?? packedTexts.get(work.text) ?? (await pack(work.text));
    texts.set(work.text, packed);
    return { ...work, text: undefined, packed };
  };
  const slot = async ({ work, isOwn, displaced, draft }: Slot): Promise<unknown> => ({
    work: await stow(work),
    isOwn,
    displaced: await stow(displaced),
    draft: draft && draft.length <= LONGEST_PLAIN_TEXT ? draft : undefined,
  });
  saving = saving
    .then(async () => {
      const now = { map: { ...map }, graph: { ...graph } };
      const data = { kind, map: await slot(now.map), graph: await slot(now.graph) };
      packedTexts = texts;
      // An outdated copy would hide the latest.
      if (!own.write(data)) own.write({});
      const merged: Record<string, unknown> = { ...latest.read(), kind };
      for (const name of ["map", "graph"] as const) {
        if (now[name].work !== known[name]?.work || now[name].draft !== known[name]?.draft) merged[name] = data[name];
      }
      known = now;
      return latest.write(merged);
    })
    .catch(() => false);
  return saving;
}
