// Which worksheets are wanted, as an address.

import { checkOwnTask, type OwnTask } from "astar-wasm";
import { quoted } from "../../../../base/russian";
import { explain, InputError, worded } from "../../../../engine/problems";
import { KINDS, kindAt } from "../../../practice/kinds";
import { titleOfOwn } from "../../own-task/opened";
import { readOwnRecord } from "../own-task/list";
import { readVariants } from "../variants";

export interface Order {
  kinds: string[];
  /** Without kinds there is one sheet, and it has no variant. */
  variants: (number | undefined)[];
  own: OwnTask[];
}

/** Her own tasks go by their ids in this browser. */
export function sheetsAddress(kinds: readonly string[], variants: readonly number[], own: readonly string[]): string {
  const generated = kinds.length > 0 ? [`kinds=${kinds.join()}&variants=${variants.join()}`] : [];
  return `#/teacher/print?${[...generated, ...(own.length > 0 ? [`own=${own.join()}`] : [])].join("&")}`;
}

export function readOrder(query: URLSearchParams): Order {
  const list = (name: string): string[] => (query.get(name) ?? "").split(",").filter(Boolean);
  const [ids, own] = [list("kinds"), list("own").map(readOwn)];
  const unknown = ids.find((id) => !kindAt(id));
  if (unknown) throw new InputError(`Темы ${quoted(unknown)} нет.`);
  if (ids.length + own.length === 0) throw new InputError("Не выбрана ни одна тема.");
  return {
    kinds: KINDS.map(({ id }) => id).filter((id) => ids.includes(id)),
    variants: ids.length > 0 ? readVariants(query.get("variants") ?? "") : [undefined],
    own,
  };
}

function readOwn(id: string): OwnTask {
  const task = readOwnRecord(id)?.task;
  if (!task) throw new InputError("Одной из своих задач в этом браузере нет. Откройте её файл и выберите её заново.");
  try {
    worded(() => checkOwnTask(task));
    return task;
  } catch (thrown) {
    throw new InputError(`Задача ${quoted(titleOfOwn(task))} не готова. ${explain(thrown)}`);
  }
}
