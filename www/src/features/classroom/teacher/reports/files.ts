// The texts in the files that the teacher is given: reports, saved chats, and an LMS's zip of them.

import { Unzip, type UnzipFile, UnzipInflate } from "fflate";
import { quoted } from "../../../../base/russian";
import { InputError } from "../../../../engine/problems";
import { slices } from "../slices";

const MIB = 2 ** 20;
export const LARGEST_TEXT = 8 * MIB;
/** Both packed and unpacked. */
const LARGEST_ZIP = 64 * MIB;
const MOST_ENTRIES = 5000;
/** Deflate grows at most about a thousand times, so a limit is noticed within 4 MiB of being passed. */
const PIECE_BYTES = 4096;
/** What a Mac adds to an archive. */
const SYSTEM_FILE = /(^|\/)(__MACOSX\/|\.DS_Store$)|\/$/;

export const LIMITS = "Файл — до 8 МиБ, архив zip — до 64 МиБ в распакованном виде и до 5000 файлов.";

export interface NamedText {
  name: string;
  text: string;
}

/** Throws an `InputError`. Nothing is taken from an archive that is refused. */
export async function textsIn(file: File): Promise<NamedText[]> {
  const refusal = (cause: string): InputError => new InputError(`Файл ${quoted(file.name)} не прочитан: ${cause}`);
  const read = async (blob: Blob): Promise<Uint8Array> => {
    const buffer = await blob.arrayBuffer().catch(() => {
      throw refusal("он не открывается.");
    });
    return new Uint8Array(buffer);
  };
  const isZip = (await read(file.slice(0, 4))).join() === "80,75,3,4";
  if (file.size > (isZip ? LARGEST_ZIP : LARGEST_TEXT)) throw refusal(`он слишком велик. ${LIMITS}`);
  const bytes = await read(file);
  if (!isZip) return [{ name: file.name, text: textOf(file.name, bytes) }];
  return unzipped(bytes).catch((thrown) => {
    throw refusal(thrown instanceof RangeError ? `он слишком велик. ${LIMITS}` : "архив повреждён или закрыт паролем.");
  });
}

/** Sizes are counted as they come out, since those that an archive declares may be false. */
async function unzipped(zip: Uint8Array): Promise<NamedText[]> {
  const entries: { name: string; pieces: Uint8Array[]; size: number; isWhole: boolean }[] = [];
  let [total, failure]: [number, unknown] = [0, undefined];
  const unzip = new Unzip((file: UnzipFile) => {
    const entry: (typeof entries)[number] = { name: file.name, pieces: [], size: 0, isWhole: false };
    entries.push(entry);
    file.ondata = (error, piece, isLast) => {
      failure ??= error ?? undefined;
      if (error) return;
      [total, entry.size, entry.isWhole] = [total + piece.length, entry.size + piece.length, isLast];
      if (entry.size <= LARGEST_TEXT) entry.pieces.push(piece);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  const breathe = slices();
  for (let offset = 0; offset < zip.length; offset += PIECE_BYTES) {
    unzip.push(zip.subarray(offset, offset + PIECE_BYTES), offset + PIECE_BYTES >= zip.length);
    if (total > LARGEST_ZIP || entries.length > MOST_ENTRIES) throw new RangeError();
    if (failure) throw failure;
    await breathe();
  }
  const texts: NamedText[] = [];
  for (const { name, pieces, size, isWhole } of entries.filter(({ name }) => !SYSTEM_FILE.test(name))) {
    if (!isWhole) throw new Error("a cut archive");
    const bytes = await new Blob(size > LARGEST_TEXT ? [] : (pieces as BlobPart[])).arrayBuffer();
    texts.push({ name, text: textOf(name, new Uint8Array(bytes)) });
  }
  return texts;
}

/** In whichever encoding it was saved: «ЧП» at the start of each report would be lost in a wrong one. */
function textOf(name: string, bytes: Uint8Array): string {
  const bom = bytes.subarray(0, 2).join();
  const encodings = bom === "255,254" ? ["utf-16le"] : bom === "254,255" ? ["utf-16be"] : ["utf-8", "windows-1251"];
  const text =
    encodings.map((label) => new TextDecoder(label).decode(bytes)).find((text) => /ЧП\d|&#/.test(text)) ?? "";
  // Moodle gives a typed answer as a page, and Telegram saves a chat so. A parsed document runs and loads nothing.
  if (!/\.(html?|xml)$/i.test(name)) return text;
  return new DOMParser().parseFromString(text, "text/html").body.textContent ?? "";
}
