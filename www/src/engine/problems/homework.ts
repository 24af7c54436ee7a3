import type { HomeworkFault } from "astar-wasm";
import { counted, quoted } from "../../base/russian";
import { explainOwnFault } from "./own-task";

export function explainHomeworkFault(fault: HomeworkFault): string {
  switch (fault.fault) {
    case "damaged":
      return "Данные задания повреждены.";
    case "noTasks":
      return "В задании нет ни одной задачи.";
    case "tooManyTasks":
      return `Выходит ${counted(fault.count, ["задача", "задачи", "задач"])}, а в одном задании их не больше ${fault.limit}.`;
    case "longTitle":
      return `В названии задания может быть не больше ${fault.limit} символов.`;
    case "points":
      return `Баллы за задачу ${fault.number} — целое число от 0 до ${fault.limit}.`;
    case "unknownKind":
      return `В задании есть тема ${quoted(fault.name)}, которой здесь нет.`;
    case "tooManyReplies":
      return `На одну задачу в нём больше ${fault.limit} ответов.`;
    case "tooManyPupils":
      return `В списке класса может быть не больше ${fault.limit} строк.`;
    case "ownTask":
      return `Задача ${fault.number} не открывается. ${explainOwnFault(fault.cause)}`;
  }
}
