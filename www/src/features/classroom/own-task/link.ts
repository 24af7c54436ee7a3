// A teacher's task as a link. It holds the questions and no answers.

import { checkOwnTask, type OwnTask, reviveOwnTask } from "astar-wasm";
import { type LinkFormat, readLink, writeLink } from "../../../base/link";
import { worded } from "../../../engine/problems";

const FORMAT: LinkFormat = { field: "own", version: 1, mostBytes: 2 ** 19 };

export function ownAddress(code: string): string {
  return `#/practice/own?${code}`;
}

/** The version comes last, so that a link that is cut short is noticed. */
export function writeOwnCode(task: OwnTask): string {
  worded(() => checkOwnTask(task));
  return writeLink(FORMAT, task);
}

/** The code in a pasted message, even if mail has wrapped its lines or cut its end. */
export function findOwnCode(text: string): string | undefined {
  return /own=\w*(?:&v=\d)?/.exec(text.replace(/\s/g, ""))?.[0];
}

export async function readOwnTask(query: URLSearchParams): Promise<OwnTask> {
  const { data } = readLink(FORMAT, query);
  return worded(() => {
    const task = reviveOwnTask(data);
    checkOwnTask(task);
    return task;
  });
}
