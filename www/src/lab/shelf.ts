import { isRecord, Stored } from "../common/storage";
import { readCode, writeCode } from "./link";
import { reviveWork, VERSION, type Work } from "./work";

/** A longer text is stored as a link's code: browsers give a site about five million characters. */
const LONGEST_PLAIN_TEXT = 100_000;

/** The map, or the graph, that the lab holds. */
export interface Slot {
  work?: Work;
  /** Whether the user brought or changed it, and did not merely follow a link. */
  isOwn?: boolean;
  /** The user's own work that other work last took the place of. */
  displaced?: Work;
}

/** What survives a reload. */
export interface Shelf extends Record<Work["kind"], Slot> {
  kind: Work["kind"];
}

const stored = new Stored("lab", VERSION, (data) => (isRecord(data) ? data : {}));
const codes = new WeakMap<Work, Promise<string>>();
let saving = Promise.resolve(true);

export async function loadShelf(): Promise<Shelf> {
  await saving;
  const data = stored.read();
  const take = async (item: unknown): Promise<Work | undefined> =>
    typeof item === "string" ? readCode(new URLSearchParams(item)).catch(() => undefined) : reviveWork(item);
  const slot = async (item: unknown): Promise<Slot> =>
    isRecord(item)
      ? { work: await take(item.work), isOwn: item.isOwn === true, displaced: await take(item.displaced) }
      : {};
  return { kind: data.kind === "graph" ? "graph" : "map", map: await slot(data.map), graph: await slot(data.graph) };
}

/** Tells whether the shelf will outlive the page. Small work is written before any other task runs. */
export function saveShelf({ kind, map, graph }: Shelf): Promise<boolean> {
  const stow = (work?: Work): Promise<string> | Work | undefined => {
    if (!work || work.text.length <= LONGEST_PLAIN_TEXT) return work;
    if (!codes.has(work)) codes.set(work, writeCode(work));
    return codes.get(work);
  };
  const slot = async ({ work, isOwn, displaced }: Slot): Promise<unknown> => ({
    work: await stow(work),
    isOwn,
    displaced: await stow(displaced),
  });
  saving = saving
    .then(async () => stored.write({ kind, map: await slot(map), graph: await slot(graph) }))
    .catch(() => false);
  return saving;
}
