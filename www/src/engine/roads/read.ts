// Opens a road network from its files a piece at a time, so that the page keeps answering.

import { RoadReaderHandle, RoadsHandle } from "astar-wasm";
import { Gunzip, Gzip } from "fflate";
import { InputError, worded } from "../problems";
import { explainRoadProblem } from "../problems/roads";

/** The lesson's city. */
export const CITY_SEED = 1;

/** All that it takes to open a network again, with the same numbers for its junctions and streets. Files are gzipped. */
export type RoadSource = { kind: "city"; seed: number } | { kind: "files"; files: Uint8Array[] };

export interface ReadOptions {
  signal?: AbortSignal;
  onProgress?(share: number): void;
}

const PIECE_BYTES = 256 << 10;
/** A map's XML packs about eight times. */
const PACKED_PIECE_BYTES = PIECE_BYTES / 8;
const HEAD_BYTES = 2048;

/** Whether a file can only be meant as roads, by its name or its first bytes. */
export async function looksLikeRoads(file: Blob): Promise<boolean> {
  if (file instanceof File && /\.(osm|pbf|geojson)(\.\w+)?$/i.test(file.name)) return true;
  const head = await bytesOf(file.slice(0, HEAD_BYTES));
  return isGzip(head) || RoadReaderHandle.takes(decoderFor(head).decode(head));
}

/** One OpenStreetMap file, or a file of nodes and a file of edges in either order. Any of them may be gzipped. */
export async function readRoads(
  files: Blob[],
  options: ReadOptions = {},
): Promise<{ roads: RoadsHandle; source: RoadSource }> {
  const packed: Uint8Array[] = [];
  const roads = await read(files, options, async (file) => void packed.push(await bytesOf(file)));
  return { roads, source: { kind: "files", files: packed } };
}

export async function openRoadSource(source: RoadSource, options: ReadOptions = {}): Promise<RoadsHandle> {
  if (source.kind === "city") return RoadsHandle.city(source.seed);
  const files = source.files.map((bytes) => new Blob([bytes as BlobPart]));
  return read(files, options, async () => {});
}

async function read(files: Blob[], options: ReadOptions, keep: (packed: Blob) => Promise<void>): Promise<RoadsHandle> {
  for (const { size } of files) worded(() => RoadReaderHandle.checkSize(size));
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const reader = new RoadReaderHandle();
  let done = 0;
  try {
    for (const file of files) {
      const packed = await readFile(file, reader, (bytes) => {
        options.signal?.throwIfAborted();
        done += bytes;
        options.onProgress?.(done / Math.max(total, 1));
      });
      await keep(packed);
    }
    options.signal?.throwIfAborted();
    return worded(() => reader.finish());
  } finally {
    reader.free();
  }
}

/** Returns the file gzipped. */
async function readFile(file: Blob, reader: RoadReaderHandle, onPiece: (bytes: number) => void): Promise<Blob> {
  const isPacked = isGzip(await bytesOf(file.slice(0, 2)));
  const [plain, packed]: [Uint8Array[], BlobPart[]] = [[], []];
  const unpacker = new Gunzip((bytes) => plain.push(bytes));
  // Without a date, the same file always packs to the same bytes.
  const packer = new Gzip({ level: 2, mtime: 0 }, (bytes) => packed.push(bytes as BlobPart));
  const size = isPacked ? PACKED_PIECE_BYTES : PIECE_BYTES;
  let decoder: TextDecoder | undefined;
  for (let offset = 0; offset < file.size; offset += size) {
    const piece = await bytesOf(file.slice(offset, offset + size));
    const isLast = offset + size >= file.size;
    onPiece(piece.length);
    if (isPacked) {
      unpack(unpacker, piece, isLast);
    } else {
      plain.push(piece);
      packer.push(piece, isLast);
    }
    for (const bytes of plain.splice(0).filter(({ length }) => length > 0)) {
      decoder ??= decoderFor(bytes);
      const text = decoder.decode(bytes, { stream: true });
      worded(() => reader.push(text));
    }
  }
  worded(() => reader.endFile());
  return isPacked ? file : new Blob(packed);
}

function unpack(unpacker: Gunzip, piece: Uint8Array, isLast: boolean): void {
  try {
    unpacker.push(piece, isLast);
  } catch {
    throw new InputError(isLast ? explainRoadProblem({ kind: "cut" }) : "Архив испорчен. Скачай его ещё раз.");
  }
}

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  const buffer = await blob.arrayBuffer().catch(() => {
    throw new InputError("Не удалось прочитать файл.");
  });
  return new Uint8Array(buffer);
}

function isGzip([first, second]: Uint8Array): boolean {
  return first === 0x1f && second === 0x8b;
}

/** Excel's «Текст Юникод» is UTF-16, and says so in its first two bytes. */
function decoderFor([first, second]: Uint8Array): TextDecoder {
  return new TextDecoder(first === 0xff && second === 0xfe ? "utf-16le" : first === 0xfe ? "utf-16be" : "utf-8");
}
