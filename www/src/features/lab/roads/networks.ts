// A roads work names its network: «city 7», or «files <digest>» for one that was read from files. Those files are kept
// once, in IndexedDB, however many works use them.

import { strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { parseJson } from "../../../base/json";
import { LargeList } from "../../../base/store/large";
import { InputError } from "../../../engine/problems";
import type { RoadSource } from "../../../engine/roads";
import { eraseDeletedWorks, listDeletedWorks, listWorks, readRecord } from "../../../works/list";
import { type Work, writeWorkFile } from "../../../works/work";

export const LARGEST_CITY = 2 ** 32 - 1;

const MISSING =
  "В этом браузере нет дорог, на которых сделана работа. Открой ещё раз тот же файл с дорогами или файл всей работы: старт, цель и пробки сохранились.";

const networks = new LargeList<Uint8Array[] | undefined>({
  name: "network",
  version: 1,
  title: "дороги из лаборатории",
  schema: v.array(v.instance(Uint8Array)),
  empty: undefined,
});

export function cityText(seed: number): string {
  return `city ${seed}`;
}

export function citySeed(text: string): number | undefined {
  const seed = Number(/^city (\d+)$/.exec(text)?.[1]);
  return seed <= LARGEST_CITY ? seed : undefined;
}

/** Stores a network, and returns the text that names it. */
export async function keepNetwork(source: RoadSource): Promise<string> {
  if (source.kind === "city") return cityText(source.seed);
  const id = source.files.map(digest).join("-");
  await networks.set(id, source.files);
  return `files ${id}`;
}

export async function sourceOf(text: string): Promise<RoadSource> {
  const seed = citySeed(text);
  if (seed !== undefined) return { kind: "city", seed };
  const files = await networks.get(idOf(text));
  if (!files) throw new InputError(MISSING);
  return { kind: "files", files };
}

/** Erases the deleted works, and the networks that only they used. */
export async function eraseWithNetworks(): Promise<void> {
  const networksOf = (works: { id: string; kind: string }[]): string[] =>
    works.filter(({ kind }) => kind === "roads").map(({ id }) => idOf(String(readRecord(id)?.work.text)));
  const [erased, used] = [networksOf(listDeletedWorks()), networksOf(listWorks())];
  eraseDeletedWorks();
  await networks.remove(...erased.filter((id) => !used.includes(id)));
}

/** The work's file, with its network's files in base64. */
export async function writeRoadsFile(work: Work): Promise<string> {
  const source = await sourceOf(work.text);
  const network = source.kind === "files" ? source.files.map((bytes) => btoa(strFromU8(bytes, true))) : undefined;
  return writeWorkFile(work, { network });
}

const CARRIER = v.object({ network: v.array(v.string()) });

/** The network's files that a work's file carries, if it does. */
export function filesCarried(fileText: string): Blob[] | undefined {
  const data = parseJson(fileText.trim());
  if (!v.is(CARRIER, data)) return undefined;
  try {
    return data.network.map((base64) => new Blob([strToU8(atob(base64), true) as BlobPart]));
  } catch {
    throw new InputError("Файл лаборатории повреждён: дороги в нём не читаются.");
  }
}

function idOf(text: string): string {
  return text.replace(/^files /, "");
}

/** A gzip file ends with the checksum and the length of its content. Its own length tells apart two packings. */
function digest(gzip: Uint8Array): string {
  const ending = Array.from(gzip.subarray(-8), (byte) => byte.toString(16).padStart(2, "0"));
  return `${ending.join("")}${gzip.length.toString(16)}`;
}
