// Offers the choice between drafts of one task that were written on different devices.

import { addRivalries, optionsIn } from "../base/store/versions";
import { keepEarlier } from "../pictures/program/kept-source";
import { kinds, taskOf, titleOf } from "./catalogue";
import { drafts, isProgram, writeDraft } from "./draft";

addRivalries(() =>
  drafts.all().flatMap(([id, versions]) => {
    const [task = "", scope = ""] = id.split("@");
    const options = optionsIn(versions, ({ question, text }, others) => {
      if (isProgram(id)) keepEarlier(`${task}@${scope}`, others);
      writeDraft(drafts.item(id), { question, text }, true);
    });
    if (options.length === 0) return [];
    return [{ title: titleOfLog(task) + (scope && " (задание от учителя)"), keepsOthers: isProgram(id), options }];
  }),
);

/** Takes `1.3`, `code/<task>` or `practice/<kind>/<variant>`. A teacher's task is known only from its link. */
function titleOfLog(id: string): string {
  const [first, name = first, variant] = id.split("/");
  const kind = kinds().find((kind) => kind.id === name && (kind.source === "program") === isProgram(id));
  return kind ? titleOf(taskOf(kind)) + (variant ? `, вариант ${variant}` : "") : "Задача";
}
