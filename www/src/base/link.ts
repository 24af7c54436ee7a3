// The one envelope of whatever travels in a link: `<field>=<packed JSON>&v=<version>`. That query is also the code that
// can be pasted into a page opened from a file.

import { InputError } from "./input-error";
import { parseJson } from "./json";
import { pack, unpack } from "./packing";

export interface LinkFormat {
  field: string;
  /** The one that is written. Earlier ones are read too. */
  version: number;
  /** Of the JSON. */
  mostBytes: number;
  /** The lab's codes are told from other pasted text by beginning with `v=`. */
  isVersionFirst?: boolean;
}

export const DAMAGED_LINK = "Ссылка обрезана или повреждена. Скопируй её целиком или попроси прислать заново.";
export const NEWER_LINK = "Ссылка сделана в более новой версии «Честного пути». Открой её там или обнови страницу.";

export function writeLink({ field, version, mostBytes, isVersionFirst }: LinkFormat, data: unknown): string {
  const json = JSON.stringify(data);
  if (new Blob([json]).size > mostBytes) throw tooLarge(mostBytes);
  return isVersionFirst ? `v=${version}&${field}=${pack(json)}` : `${field}=${pack(json)}&v=${version}`;
}

/** The JSON in a link, which the caller has yet to check, and its version. Throws an `InputError`. */
export function readLink(format: LinkFormat, query: URLSearchParams): { data: unknown; version: number } {
  // A link picks up the punctuation and the words that follow it.
  const version = Number.parseInt(query.get("v") ?? "", 10);
  const code = query.get(format.field)?.replace(/[^\w+/=-].*/s, "");
  if (version > format.version) throw new InputError(NEWER_LINK);
  if (!(version >= 1) || !code) throw new InputError(DAMAGED_LINK);
  try {
    return { data: parseJson(unpack(code, format.mostBytes)), version };
  } catch (thrown) {
    throw thrown instanceof RangeError ? tooLarge(format.mostBytes) : new InputError(DAMAGED_LINK);
  }
}

function tooLarge(mostBytes: number): InputError {
  const limit = mostBytes < 2 ** 20 ? `${mostBytes / 2 ** 10} КиБ` : `${mostBytes / 2 ** 20} МиБ`;
  return new InputError(`Данных слишком много для ссылки: предел — ${limit} в распакованном виде.`);
}
