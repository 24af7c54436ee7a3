import { quoted } from "../../common/russian";
import { InputError } from "../../engine/problems";
import { kindAt } from "../practice/kinds";
import { type Assignment, readVariant, VARIANT_RULE } from "../practice/variants";

const VERSION = 1;
export const MOST_TASKS = 40;

/** `heap.1.2,scale.17`: each kind with its variants. */
export function spell(tasks: readonly Assignment[]): string {
  return tasks
    .map(({ kind, variant }, index) => (kind === tasks[index - 1]?.kind ? `.${variant}` : `,${kind}.${variant}`))
    .join("")
    .slice(1);
}

export function readTasks(spelling: string): Assignment[] {
  const tasks = spelling.split(",").flatMap((group) => {
    const [kind = "", ...numbers] = group.split(".");
    if (!kindAt(kind)) throw new InputError(`В задании есть тема ${quoted(kind)}, которой здесь нет.`);
    return (numbers.length ? numbers : [""]).map((text) => {
      const variant = readVariant(text);
      if (!variant) throw new InputError(`В задании не читается вариант ${quoted(text)}. ${VARIANT_RULE}`);
      return { kind, variant };
    });
  });
  if (tasks.length > MOST_TASKS) throw new InputError(`В одном задании не больше ${MOST_TASKS} задач.`);
  return tasks;
}

/** The version comes last, so that a link that is cut short is noticed. */
export function homeworkCode(tasks: readonly Assignment[]): string {
  return `tasks=${spell(tasks)}&v=${VERSION}`;
}

export function homeworkAddress(code: string): string {
  return `#/practice/homework?${code}`;
}

export function readHomework(query: URLSearchParams): Assignment[] {
  // A link at the end of a sentence picks up its full stop.
  const version = Number.parseInt(query.get("v") ?? "", 10);
  if (version > VERSION) throw new InputError("Задание составлено в более новой версии «Честного пути».");
  if (version !== VERSION) throw new InputError("Ссылка или код задания обрезаны: в конце должно стоять «v=1».");
  return readTasks(query.get("tasks") ?? "");
}
