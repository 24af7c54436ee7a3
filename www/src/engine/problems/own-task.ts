import type { OwnTaskFault } from "astar-wasm";
import { counted, EXPANSIONS, number } from "../../base/russian";
import { explainEngineError } from "./engine";

export function explainOwnFault(fault: OwnTaskFault): string {
  switch (fault.fault) {
    case "damaged":
      return "Данные задачи повреждены.";
    case "longText":
      return `Карта или граф слишком велики для задачи: в записи может быть не больше ${number(fault.limit)} символов.`;
    case "longWords":
      return `В названии может быть не больше ${fault.title} символов, а в условии — ${fault.statement}.`;
    case "noQuestions":
      return "В задаче нет ни одного вопроса.";
    case "tooManyQuestions":
      return `В задаче может быть не больше ${fault.limit} вопросов.`;
    case "blockedEnd":
      return "Старт или цель стоят на горе.";
    case "world":
      return explainEngineError(fault.problem);
    case "endless":
      return `У вопроса ${fault.number} нет ответа: поиск по дереву не доходит до конца, он ходит по кругу или перебирает слишком много путей.`;
    case "longRun":
      return `Ответ на вопрос ${fault.number} вручную не записать: в нём ${counted(fault.expansions, EXPANSIONS)}, а предел — ${fault.limit}.`;
    case "noRange":
      return `У вопроса ${fault.number} нет ответа: такой вершины или проходимой клетки нет.`;
  }
}
