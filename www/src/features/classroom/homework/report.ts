// A report as text: `ЧП3(name)code(конец)`. The name stands outside the code too, so that a damaged report can be named.

import { type HomeworkReport, reviveReport } from "astar-wasm";
import { pack, unpack } from "../../../base/packing";
import { InputError, worded } from "../../../engine/problems";
import { spelledHomework } from "./link";

const VERSION = 3;
const END = "(конец)";
const MOST_BYTES = 2 ** 21;
/** Stands for the code in a report from a browser that could not compress: the JSON's bytes in hexadecimal follow it. */
const UNPACKED = "HEX";

/** Telegram and VK cut a message at 4,096 characters. */
export const LONGEST_MESSAGE = 4000;

/** One report as it was found in a text, whole or not. */
export interface FoundReport {
  version: number;
  name: string;
  code: string;
  hasEnd: boolean;
}

export function writeReport(report: HomeworkReport): string {
  return framed(report.name, pack(jsonOf(report)));
}

function jsonOf(report: HomeworkReport): string {
  const json = JSON.stringify(report);
  if (new Blob([json]).size > MOST_BYTES) throw new InputError("Отчёт вышел больше 2 МиБ. Сократи программы.");
  return json;
}

function framed(name: string, code: string): string {
  return `ЧП${VERSION}(${name.replace(/[()]/g, "")})${code}${END}`;
}

/** Finds the reports in text copied from a chat or a mailbox, each once, and counts ends that have no beginning. */
export function findReports(pasted: string): { found: FoundReport[]; headless: number } {
  const text = pasted.replace(/[\r\n][\s>]*|[\u00ad\u200b\u2060]/g, "");
  const found = new Map<string, FoundReport>();
  let [headless, isOpen] = [0, false];
  for (const [whole, version, name = "", spaced = ""] of text.matchAll(
    /ЧП(\d+)\(([^()]{0,80})\)([\w+/\s]*)(?:\(конец\))?|\(конец\)/g,
  )) {
    // After a report that a chat has split in two, a bare end is its own.
    if (version === undefined && !isOpen) headless++;
    isOpen = version !== undefined && !whole.endsWith(END);
    const code = spaced.replace(/\s/g, "");
    // A quoted copy may have lost the space in its name to a line break.
    const key = name.replace(/\s/g, "") + code;
    if (version !== undefined && !found.has(key))
      found.set(key, { version: Number(version), name, code, hasEnd: !isOpen });
  }
  return { found: [...found.values()], headless };
}

/** Throws an `InputError` whose message goes after «Не прочитан отчёт: ». */
export function readReport({ version, code, hasEnd }: Omit<FoundReport, "name">): HomeworkReport {
  if (version > VERSION) throw new InputError("он сделан в более новой версии «Честного пути».");
  try {
    const json = code.startsWith(UNPACKED) ? fromHex(code.slice(UNPACKED.length)) : unpack(code, MOST_BYTES);
    return worded(() => reviveReport(version === 1 ? fromVersion1(json) : JSON.parse(json)));
  } catch (thrown) {
    if (thrown instanceof RangeError) throw new InputError("он слишком велик: предел — 2 МиБ в распакованном виде.");
    const cause = thrown instanceof InputError ? ` ${thrown.message}` : "";
    throw new InputError(hasEnd ? `он повреждён.${cause}` : "он обрезан.");
  }
}

function fromHex(digits: string): string {
  if (digits.length > 2 * MOST_BYTES) throw new RangeError();
  return decodeURIComponent(digits.replace(/../g, "%$&"));
}

/** Throws on anything that version 1 could not have written. */
function fromVersion1(json: string): unknown {
  const [device, name, spelling, rows] = JSON.parse(json) as [unknown, unknown, string, unknown[][]];
  const work = rows.map(([help, ...replies]) => ({
    help: ["none", "hint", "solution"][Number(help)] ?? "none",
    replies: replies.map(String),
  }));
  return { device, name, seed: 0, workedAt: 0, homework: spelledHomework(spelling), work };
}
