// A check's report as one Russian message.

import type { Conventions, FailedTest, ProgramFinding, ProgramReport, ProgramTask } from "astar-wasm";
import { counted, type Forms, listed, number, STEPS } from "../../../../base/russian";
import { PythonError } from "../../../../python";
import { causeText } from "./causes";
import { failureText, faultText, stopText } from "./faults";
import { amount, termsOf } from "./terms";

type FindingOf<Kind> = Extract<ProgramFinding, { kind: Kind }>;

const TESTS: Forms = ["тест", "теста", "тестов"];
const POSITIONS: Forms = ["позицию", "позиции", "позиций"];
const MOVES: Forms = ["ход", "хода", "ходов"];
const COMPARISONS: Forms = ["сравнение", "сравнения", "сравнений"];
const MOST_NAMES = 5;

/** There is no task for a search of her own. */
export function reportText({ finding, conventions, functions }: ProgramReport, task?: ProgramTask): string {
  switch (finding.kind) {
    case "passed":
      return passed(finding);
    case "failed":
      return failed(finding, conventions);
    case "unreadable":
      return failureText(finding.failure);
    case "noFunction": {
      const others = finding.defined.slice(0, MOST_NAMES);
      return `В программе нет функции ${finding.signature}${others.length > 0 ? `; есть ${listed(others)}` : ""}.`;
    }
    case "otherParameters":
      return `Строка ${finding.line}: у функции другие параметры, а проверка вызывает её как ${finding.signature}.`;
    case "noSearch": {
      if (functions.length === 0)
        return "В программе нет функции, похожей на поиск. Оформи его функцией: пусть она получает карту, старт и цель и возвращает путь.";
      const obstacle = finding.failure ? ` ${failureText(finding.failure)}` : "";
      return `Не удалось понять, как вызвать поиск: ни один пробный вызов не дал пути или его цены.${obstacle}`;
    }
    case "interrupted":
      return new PythonError(finding.reason).message;
    case "tooSlow":
      return tooSlow(finding, task);
    case "ignoresEstimate":
      return ignoresEstimate(finding, task);
    case "manyComparisons":
      return `Ответы верны, но на куче из ${number(finding.size)} элементов один вызов ${finding.isPush ? "push" : "pop"} делает в среднем ${counted(finding.comparisons, COMPARISONS)}, а куче хватает ${finding.enough}. Так бывает, когда список сортируют или просматривают целиком.`;
    default:
      return puzzleText(finding);
  }
}

export function failedTestText(failure: FailedTest, conventions?: Conventions): string {
  const terms = termsOf(failure, conventions);
  return `${faultText(failure, terms, conventions !== undefined)} ${causeText(failure, terms)}`.trim();
}

function passed({ tests, isCutShort, keepsState }: FindingOf<"passed">): string {
  return [
    `Программа прошла ${counted(tests, TESTS)}. Это довод, но не доказательство: ошибка может прятаться там, где тесты её не искали.`,
    isCutShort && "Работает она медленно, поэтому остальные тесты пропущены.",
    keepsState &&
      "Учти: каждый тест запускал её заново. Второй вызов подряд даёт неверный ответ, потому что от первого что-то остаётся.",
  ]
    .filter(Boolean)
    .join(" ");
}

function failed({ failures, ordinaryPassed }: FindingOf<"failed">, conventions?: Conventions): string {
  const [first] = failures;
  const text = first ? failedTestText(first, conventions) : "";
  if (ordinaryPassed === 0) return text;
  return `На обычных картах ошибок не нашлось (${counted(ordinaryPassed, TESTS)}), подводит только крайний случай. ${text}`;
}

function tooSlow({ passed, size, steps, line }: FindingOf<"tooSlow">, task?: ProgramTask): string {
  if (task === "puzzle") {
    return `Оценка считается слишком долго: проверка успела пройти ${counted(passed, POSITIONS)} из ${number(size)}. На них она не завышает, об остальных ничего не известно.`;
  }
  const units: Forms =
    task === "heap"
      ? ["вызова", "вызовов", "вызовов"]
      : task === "reopen"
        ? ["вершины", "вершин", "вершин"]
        : ["клетки", "клеток", "клеток"];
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
