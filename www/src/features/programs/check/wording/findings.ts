// A check's report as one Russian message.

import type { FailedTest, Interruption, ProgramFinding, ProgramReport, ProgramTask, Understanding } from "astar-wasm";
import { counted, type Forms, listed, number, STEPS } from "../../../../base/russian";
import { causeText } from "./causes";
import { failureText, faultText, stopText } from "./faults";
import { limitsOfPass, ownText } from "./own";
import { amount, termsOf } from "./terms";

type FindingOf<Kind> = Extract<ProgramFinding, { kind: Kind }>;

const TESTS: Forms = ["тест", "теста", "тестов"];
const POSITIONS: Forms = ["позицию", "позиции", "позиций"];
const MOVES: Forms = ["ход", "хода", "ходов"];
const ACTIONS: Forms = ["действие", "действия", "действий"];
const MOST_NAMES = 5;
const INTERRUPTIONS: Record<Interruption, string> = {
  timeout: "вышло время. Так бывает на медленном устройстве или когда одно действие программы очень велико",
  memory: "закончилась память",
  crashed: "Python в браузере аварийно остановился. Так бывает при очень глубокой рекурсии",
};

/** There is no task for a search of her own. */
export function reportText(report: ProgramReport, task?: ProgramTask): string {
  const { finding, understanding } = report;
  switch (finding.kind) {
    case "passed":
      return [passed(finding), ...(understanding ? limitsOfPass(understanding) : [])].join(" ");
    case "failed":
      return failed(finding, understanding);
    case "unreadable":
      return failureText(finding.failure);
    case "noFunction": {
      const others = finding.defined.slice(0, MOST_NAMES);
      return `В программе нет функции ${finding.signature}${others.length > 0 ? `; есть ${listed(others)}` : ""}.`;
    }
    case "otherParameters":
      return `Строка ${finding.line}: у функции другие параметры, а проверка вызывает её как ${finding.signature}.`;
    case "notPython":
      return `Это программа на ${finding.language}, а здесь работает только Python. Запусти её у себя, открой ту же карту или граф в лаборатории и вставь туда путь, который она напечатала: лаборатория скажет, самый ли он дешёвый.`;
    case "noDemo":
    case "needsInput":
    case "demoFailed":
    case "noWorld":
    case "noAnswer":
    case "noWalls":
    case "question":
      return ownText(finding, report);
    case "interrupted":
      return `Не успели проверить: ${INTERRUPTIONS[finding.reason]}. Это не ошибка и не попытка; проверку можно запустить ещё раз.`;
    case "tooSlow":
      return tooSlow(finding, task === "reopen" || understanding?.demo.kind === "graph", task);
    case "ignoresEstimate":
      return ignoresEstimate(finding, task);
    case "manyComparisons":
      return `Ответы верны, но на куче из ${number(finding.size)} элементов один вызов ${finding.isPush ? "push" : "pop"} делает в среднем ${counted(finding.comparisons, ACTIONS)} с элементами, а куче хватает ${finding.enough}. Так бывает, когда список сортируют, сдвигают или просматривают целиком.`;
    default:
      return puzzleText(finding);
  }
}

export function failedTestText(failure: FailedTest, own?: Understanding): string {
  const terms = termsOf(failure, own);
  return `${faultText(failure, terms, own !== undefined)} ${causeText(failure, terms)}`.trim();
}

function passed({ tests, isCutShort, keepsState, linesNotRun }: FindingOf<"passed">): string {
  const lines = listed(linesNotRun.slice(0, MOST_NAMES).map(String));
  return [
    `Программа прошла ${counted(tests, TESTS)}. Это довод, но не доказательство: ошибка может прятаться там, где тесты её не искали.`,
    isCutShort && "Работает она медленно, поэтому остальные тесты пропущены.",
    linesNotRun.length === 1 && `Строка ${lines} не выполнилась ни в одном тесте, так что о ней ничего не известно.`,
    linesNotRun.length > 1 &&
      `Ни в одном тесте не выполнились строки ${lines}${linesNotRun.length > MOST_NAMES ? ", а также другие" : ""}, так что о них ничего не известно.`,
    keepsState &&
      "Учти: каждый тест запускал её заново. Второй вызов подряд даёт неверный ответ, потому что от первого что-то остаётся.",
  ]
    .filter(Boolean)
    .join(" ");
}

function failed({ failures, ordinaryPassed }: FindingOf<"failed">, own?: Understanding): string {
  const [first] = failures;
  const text = first ? failedTestText(first, own) : "";
  if (ordinaryPassed === 0) return text;
  return `Обычные тесты пройдены (${number(ordinaryPassed)}), подводит только крайний случай. ${text}`;
}

function tooSlow({ passed, size, steps, line }: FindingOf<"tooSlow">, isGraph: boolean, task?: ProgramTask): string {
  const nodes: Forms = isGraph ? ["вершины", "вершин", "вершин"] : ["клетки", "клеток", "клеток"];
  const units: Forms = task === "heap" ? ["вызова", "вызовов", "вызовов"] : nodes;
  const loop = line ? ` Остановлена она в цикле в строке ${line}.` : "";
  return `Неверных ответов не было (пройдено ${counted(passed, TESTS)}), но проверка не закончена: на тесте из ${counted(size, units)} программа не уложилась в ${counted(Math.floor(steps / 1000) * 1000, STEPS)}.${loop} Возможно, она просто очень медленная.`;
}

function ignoresEstimate({ tests, steps, flood }: FindingOf<"ignoresEstimate">, task?: ProgramTask): string {
  const place = task === "reopen" ? "В графе, где h точна" : "На открытой карте из одних дорог";
  const comparison = flood > 0 ? `, а на обход всего, что не дальше цели, — ${number(flood)}` : "";
  const advice = task === "reopen" ? "Добавь h в приоритет." : "Оценка остатка должна вести поиск к цели.";
  return `Пути верны (${counted(tests, TESTS)}), но работы почти столько же, сколько у алгоритма Дейкстры, или больше. ${place}${task === "reopen" ? "," : ""} программа тратит ${counted(steps, STEPS)} на путь к цели${comparison}. ${advice}`;
}

function puzzleText(finding: FindingOf<"estimateFailed" | "overestimates" | "inconsistent" | "scored">): string {
  const position = (tiles: number[]): string => `(${tiles.join(", ")})`;
  switch (finding.kind) {
    case "estimateFailed": {
      const { fault } = finding;
      const seen =
        fault.kind === "otherValue" ? `функция вернула ${fault.shown}, а нужно конечное число.` : stopText(fault);
      return `На позиции ${position(finding.tiles)} ${seen}`;
    }
    case "overestimates": {
      const truth = finding.moves === 0 ? "она уже собрана" : `собирается она за ${counted(finding.moves, MOVES)}`;
      const cause = finding.countsBlank ? " Пустое место посчитано как плитка, и один ход засчитывается дважды." : "";
      return `Оценка недопустима: для позиции ${position(finding.tiles)} она равна ${amount(finding.estimate)}, а ${truth}. Позиций с завышенной оценкой: ${number(finding.count)}.${cause}`;
    }
    case "inconsistent":
      return `Оценка допустима на всех позициях, но не согласована: за один ход из ${position(finding.tiles)} в ${position(finding.next)} она падает с ${amount(finding.estimate)} до ${amount(finding.nextEstimate)}, больше чем на 1. Таких ходов: ${number(finding.count)}.`;
    case "scored": {
      const { expanded, usual, starts } = finding;
      const proof = "Оценка допустима и согласована. Это доказано: проверены все 181\u00a0440 позиций.";
      const work = `Решая ${starts} головоломок, A* раскрывает с ней ${counted(expanded, POSITIONS)}`;
      if (expanded === usual) return `${proof} ${work}, как и с суммой расстояний.`;
      return `${proof} ${work}, а с суммой расстояний — ${number(usual)}: твоя оценка ${expanded < usual ? "сильнее" : "слабее"}.`;
    }
  }
}
