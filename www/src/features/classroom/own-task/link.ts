// A teacher's task as a link. It holds the questions and no answers.

import { checkOwnTask, type OwnTask, reviveOwnTask } from "astar-wasm";
import { parseJson } from "../../../base/json";
import { pack, unpack } from "../../../base/packing";
import { InputError } from "../../../engine/problems";
import { withOwnFaults } from "./faults";

const VERSION = 1;
const MOST_BYTES = 2 ** 19;

export function ownAddress(code: string): string {
  return `#/practice/own?${code}`;
}

/** The version comes last, so that a link that is cut short is noticed. */
export async function writeOwnCode(task: OwnTask): Promise<string> {
  withOwnFaults(() => checkOwnTask(task));
  return `own=${await pack(JSON.stringify(task))}&v=${VERSION}`;
}

/** The code in a pasted message, even if mail has wrapped its lines or cut its end. */
export function findOwnCode(text: string): string | undefined {
  return /own=\w*(?:&v=\d)?/.exec(text.replace(/\s/g, ""))?.[0];
}

export async function readOwnTask(query: URLSearchParams): Promise<OwnTask> {
  const version = Number.parseInt(query.get("v") ?? "", 10);
  if (version > VERSION) throw new InputError("Задача составлена в более новой версии «Честного пути».");
  if (version !== VERSION) throw new InputError("Ссылка или код задачи обрезаны: в конце должно стоять «v=1».");
  const json = await unpack(query.get("own") ?? "", MOST_BYTES).catch((thrown) => {
    const isLarge = thrown instanceof RangeError;
    throw new InputError(isLarge ? "Задача слишком велика: предел — 512 КиБ." : "Ссылка или код задачи повреждены.");
  });
  return withOwnFaults(() => {
    const task = reviveOwnTask(parseJson(json));
    checkOwnTask(task);
    return task;
  });
}
