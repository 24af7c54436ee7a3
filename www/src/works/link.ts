import { parseJson } from "../base/json";
import { pack, unpack } from "../base/packing";
import { InputError } from "../engine/problems";
import { reviveWork, VERSION, versionOf, type Work } from "./work";

/** Of a link once unpacked. */
const MOST_BYTES = 32 * 2 ** 20;

const DAMAGED = "Ссылка обрезана или повреждена. Скопируй её целиком или попроси прислать файл.";
const TOO_LARGE = "Работа слишком велика для ссылки: предел — 32 МиБ в распакованном виде.";

/** `v=1&s=…`: the query of a link, which is also the code that can be pasted into the lab. */
export async function writeCode(work: Work): Promise<string> {
  const json = JSON.stringify(work);
  if (new Blob([json]).size > MOST_BYTES) throw new InputError(TOO_LARGE);
  return `v=${versionOf(work)}&s=${await pack(json)}`;
}

/** The query in a pasted link or code, even amid words, or if mail has wrapped its lines. A graph's comment or a saved file may quote one. */
export function findCode(text: string): URLSearchParams | undefined {
  const start = /^\s*(?:(?!# |\/\/|[{\s]).*?#\/lab\?|(?=v=\d+&))/.exec(text.slice(0, 2000))?.[0];
  return start === undefined ? undefined : new URLSearchParams(text.slice(start.length).replace(/\s/g, ""));
}

export async function readCode(query: URLSearchParams): Promise<Work> {
  const version = Number(query.get("v"));
  if (version > VERSION) {
    throw new InputError("Ссылка сделана в более новой версии «Честного пути». Открой её там или обнови страницу.");
  }
  const work = version >= 1 ? reviveWork(parseJson(await unpacked(query.get("s") ?? ""))) : undefined;
  if (!work) throw new InputError(DAMAGED);
  return work;
}

async function unpacked(base64: string): Promise<string> {
  try {
    // A link picks up the punctuation and the words that follow it.
    return await unpack(base64.replace(/[^\w+/=-].*/s, ""), MOST_BYTES);
  } catch (thrown) {
    throw new InputError(thrown instanceof RangeError ? TOO_LARGE : DAMAGED);
  }
}
