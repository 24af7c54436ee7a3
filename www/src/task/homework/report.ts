import { pack, unpack } from "../../common/packing";
import { InputError } from "../../engine/problems";
import type { Assignment } from "../practice/variants";
import { readTasks, spell } from "./assignment";

const VERSION = 1;
const END = "(конец)";
const MOST_BYTES = 1 << 20;
export const LONGEST_NAME = 60;

/** What a student sends back. It holds replies and no grades: the teacher's page grades them again. */
export interface Report {
  /** Drawn once in each browser, to tell namesakes apart. */
  id: number;
  name: string;
  tasks: Assignment[];
  /** For each task: 0 without help, 1 after the hint, 2 after the solution; and every reply, in order. */
  work: { help: number; replies: string[] }[];
}

export interface Damage {
  /** The name written outside the code; absent if the beginning is lost. */
  name?: string;
  cause: string;
}

/** `ЧП1(name)code(конец)`. The name stands outside the code too, so that a damaged report can be named. */
export async function writeReport({ id, name, tasks, work }: Report): Promise<string> {
  const code = await pack(
    JSON.stringify([id, name, spell(tasks), work.map(({ help, replies }) => [help, ...replies])]),
  );
  // Chats take underscores for italics.
  return `ЧП${VERSION}(${name.replace(/[()]/g, "")})${code.replaceAll("_", "/").replaceAll("-", "+")}${END}`;
}

/** Finds the reports in text copied from a chat or a mailbox. Of one student's reports the fullest is kept. */
export async function findReports(pasted: string): Promise<{ reports: Report[]; damaged: Damage[] }> {
  const text = pasted.replace(/[\r\n][\s>]*|[\u00ad\u200b\u2060]/g, "");
  const reports = new Map<string, Report>();
  const damaged = new Map<string, Damage>();
  let isOpen = false;
  for (const [whole, version, name = "", spaced = ""] of text.matchAll(
    /ЧП(\d+)\(([^()]{0,80})\)([\w+/\s]*)(?:\(конец\))?|\(конец\)/g,
  )) {
    if (version === undefined) {
      // After a report that a chat has split in two, this is its own end.
      if (!isOpen) damaged.set("", { cause: "у него нет начала" });
      isOpen = false;
      continue;
    }
    isOpen = !whole.endsWith(END);
    const code = spaced.replace(/\s/g, "");
    try {
      const report = await readReport(Number(version), code);
      const key = `${report.id} ${report.name} ${spell(report.tasks)}`;
      if (effort(report) >= effort(reports.get(key))) reports.set(key, report);
    } catch (thrown) {
      const cause = thrown instanceof InputError ? thrown.message : isOpen ? "он обрезан" : "он повреждён";
      // A quoted copy may have lost the space in its name to a line break.
      const key = name.replace(/\s/g, "") + code;
      if (!damaged.has(key)) damaged.set(key, { name, cause });
    }
  }
  return { reports: [...reports.values()], damaged: [...damaged.values()] };
}

function effort(report: Report | undefined): number {
  return report?.work.reduce((sum, { help, replies }) => sum + help + replies.length, 0) ?? 0;
}

/** Throws on anything that `writeReport` could not have written. */
async function readReport(version: number, code: string): Promise<Report> {
  if (version > VERSION) throw new InputError("он сделан в более новой версии «Честного пути»");
  const [id, name, spelling, rows] = JSON.parse(await unpack(code, MOST_BYTES)) as [
    unknown,
    unknown,
    string,
    unknown[][],
  ];
  const tasks = readTasks(spelling);
  const work = tasks.map((_, index) => {
    const [help, ...replies] = rows[index] as unknown[];
    return { help: Number(help === 1 || help === 2 ? help : 0), replies: replies.map(String) };
  });
  return { id: Number(id), name: String(name).slice(0, LONGEST_NAME), tasks, work };
}
