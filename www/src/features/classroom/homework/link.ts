// A homework as a link. The part after `?` is also its code, for a page that is opened from a file.

import { type Homework, reviveHomework } from "astar-wasm";
import { DAMAGED_LINK, type LinkFormat, NEWER_LINK, readLink, writeLink } from "../../../base/link";
import { quoted } from "../../../base/russian";
import { InputError, worded } from "../../../engine/problems";
import { readVariant, VARIANT_RULE } from "../../practice/variants";

const FORMAT: LinkFormat = { field: "set", version: 3, mostBytes: 2 ** 19 };

export function homeworkAddress(code: string): string {
  return `#/practice/homework?${code}`;
}

/** The version comes last, so that a link that is cut short is noticed. */
export function writeHomeworkCode(homework: Homework): string {
  return writeLink(FORMAT, checkHomework(homework));
}

/** The code in a pasted message, even if mail has wrapped its lines. */
export function findHomeworkCode(text: string): string {
  return /(?:tasks|set)=.*?&v=\d/.exec(text.replace(/\s/g, ""))?.[0] ?? "cut";
}

/** The code in an address, without the place in the homework. */
export function codeIn(query: URLSearchParams): string {
  const name = query.has("tasks") ? "tasks" : "set";
  // A link at the end of a sentence picks up its full stop.
  return `${name}=${query.get(name) ?? ""}&v=${Number.parseInt(query.get("v") ?? "", 10)}`;
}

export function readHomework(code: string): Homework {
  const query = new URLSearchParams(code);
  const [version, spelling] = [Number(query.get("v")), query.get("tasks")];
  if (spelling === null) return checkHomework(readLink(FORMAT, query).data);
  if (version !== 1) throw new InputError(version > 1 ? NEWER_LINK : DAMAGED_LINK);
  return spelledHomework(spelling);
}

/** Version 1, `tasks=heap.1.2,scale.17&v=1`, had only generated tasks, the same for all, and no title or points. */
export function spelledHomework(spelling: string): Homework {
  const items = spelling.split(",").flatMap((group) => {
    const [kind = "", ...numbers] = group.split(".");
    return (numbers.length ? numbers : [""]).map((text) => {
      const variant = readVariant(text);
      if (!variant) throw new InputError(`В задании не читается вариант ${quoted(text)}. ${VARIANT_RULE}`);
      return { task: { source: "practice", kind, variant }, points: 1 };
    });
  });
  return checkHomework({ title: "", isTest: false, isPersonal: false, items });
}

/** Throws an `InputError` unless every task can be opened and answered. */
export function checkHomework(data: unknown): Homework {
  return worded(() => reviveHomework(data));
}
