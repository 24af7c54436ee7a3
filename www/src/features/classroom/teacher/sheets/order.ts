// Which worksheets are wanted, as an address.

import { checkOwnTask, type OwnTask, type TaskRef, tasksFor } from "astar-wasm";
import { quoted } from "../../../../base/russian";
import { explain, InputError } from "../../../../engine/problems";
import { kinds } from "../../../../task/catalogue";
import { codeIn, readHomework } from "../../homework/link";
import { homeworkTitle } from "../../homework/tasks";
import { titleOfOwn } from "../../own-task/opened";
import { readOwnRecord } from "../own-task/list";
import { MOST_VARIANTS, readVariants } from "../variants";

export interface Order {
  title: string;
  isTest: boolean;
  /** Each has the same tasks but for the generated ones. Without those there is one, and it has no number. */
  variants: { number?: number; tasks: TaskRef[] }[];
  /** Of that one. */
  copies: number;
  /** Whether `count` in the address says how many there are. */
  isCounted: boolean;
}

const USUAL_VARIANTS = 2;

/** Takes a homework's code, and the query of the form that made it, if that is not the form of worksheets. */
export function sheetsAddress(code: string, from?: URLSearchParams): string {
  return `#/teacher/print?${code}${from ? `&from=${encodeURIComponent(String(from))}` : ""}`;
}

/** Her own task goes by its id in this browser. */
export function ownSheetAddress(id: string): string {
  return `#/teacher/print?own=${id}`;
}

export function readOrder(query: URLSearchParams): Order {
  const asked = Math.min(Math.max(Math.floor(Number(query.get("count"))) || 0, 0), MOST_VARIANTS);
  if (!query.has("set")) return listedOrder(query, asked || 1);
  const homework = readHomework(codeIn(query));
  const tasksOf = (seed: number): TaskRef[] =>
    tasksFor({ ...homework, isPersonal: true }, seed).filter(({ source }) => source !== "program");
  const tasks = tasksOf(0);
  if (tasks.length === 0) throw new InputError("В задании только программы, а они на листы не попадают.");
  const order = { title: homeworkTitle(homework), isTest: homework.isTest, isCounted: true };
  if (!tasks.some(isGenerated)) return { ...order, variants: [{ tasks }], copies: asked || 1 };
  const numbers = Array.from({ length: asked || USUAL_VARIANTS }, (_, index) => index + 1);
  return { ...order, variants: numbers.map((number) => ({ number, tasks: tasksOf(number) })), copies: 1 };
}

export function isGenerated(task: TaskRef): boolean {
  return task.source === "practice";
}

/** `kinds=heap,scale&variants=1-12&own=ID`, as the last release wrote it. */
function listedOrder(query: URLSearchParams, copies: number): Order {
  const list = (name: string): string[] => (query.get(name) ?? "").split(",").filter(Boolean);
  const known = kinds("practice").map(({ id }) => id);
  const [ids, own] = [list("kinds"), list("own").map((id): TaskRef => ({ source: "own", own: readOwn(id) }))];
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown) throw new InputError(`Темы ${quoted(unknown)} нет.`);
  if (ids.length + own.length === 0) throw new InputError("Не выбрана ни одна задача.");
  const order = { title: "Рабочий лист", isTest: false };
  if (ids.length === 0) return { ...order, variants: [{ tasks: own }], copies, isCounted: true };
  const variants = readVariants(query.get("variants") ?? "").map((number) => ({
    number,
    tasks: [...[...new Set(ids)].map((kind): TaskRef => ({ source: "practice", kind, variant: number })), ...own],
  }));
  return { ...order, variants, copies: 1, isCounted: false };
}

function readOwn(id: string): OwnTask {
  const task = readOwnRecord(id)?.task;
  if (!task) throw new InputError("Одной из ваших задач в этом браузере нет. Откройте её файл и выберите её заново.");
  try {
    checkOwnTask(task);
    return task;
  } catch (thrown) {
    throw new InputError(`Задача ${quoted(titleOfOwn(task))} не готова. ${explain(thrown)}`);
  }
}
