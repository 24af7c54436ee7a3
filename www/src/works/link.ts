import { isRecord } from "../base/json";
import { DAMAGED_LINK, type LinkFormat, readLink, writeLink } from "../base/link";
import { InputError } from "../engine/problems";
import { reviveWork, VERSION, type Work } from "./work";

const FORMAT: LinkFormat = { field: "s", version: VERSION, mostBytes: 32 * 2 ** 20, isVersionFirst: true };

/** The query of a link, which is also the code that can be pasted into the lab. */
export async function writeCode(work: Work, name?: string): Promise<string> {
  return writeLink(FORMAT, { ...work, name });
}

/** The query in a pasted link or code, even amid words, or if mail has wrapped its lines. A graph's comment or a saved file may quote one. */
export function findCode(text: string): URLSearchParams | undefined {
  const start = /^\s*(?:(?!# |\/\/|[{\s]).*?#\/lab\?|(?=v=\d+&))/.exec(text.slice(0, 2000))?.[0];
  return start === undefined ? undefined : new URLSearchParams(text.slice(start.length).replace(/\s/g, ""));
}

export async function readCode(query: URLSearchParams): Promise<{ work: Work; name?: string }> {
  const { data } = readLink(FORMAT, query);
  const work = reviveWork(data);
  if (!work) throw new InputError(DAMAGED_LINK);
  return { work, name: isRecord(data) && typeof data.name === "string" ? data.name.trim() : undefined };
}
