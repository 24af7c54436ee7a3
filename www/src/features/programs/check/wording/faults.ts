// What was seen to be wrong with an answer, and no more.

import type { FailedTest, ProgramFault, ProgramInput, PythonFailure } from "astar-wasm";
import { counted, STEPS } from "../../../../base/russian";
import { explainFailure, pythonWords } from "../../../../python";
import { amount, listText, type Terms } from "./terms";

export function faultText(failure: FailedTest, terms: Terms, isOwn: boolean): string {
  const { fault, input } = failure;
  if (input.kind === "heap") return heapFaultText(fault) ?? `${placeOf(failure)} ${stopText(fault)}`;
  const wrongAnswer = input.kind === "table" ? labelFaultText(fault, terms) : pathFaultText(failure, terms, isOwn);
  return `${placeOf(failure)} ${wrongAnswer ?? stopText(fault)}`;
}

/** Follows the name of a test: «На карте 2×3 программа…». */
export function stopText(fault: ProgramFault): string {
  switch (fault.kind) {
    case "raised":
      return `программа останавливается с ошибкой. ${failureText(fault.failure)}`;
    case "unfinished": {
      const loop = fault.line ? `цикл в строке ${fault.line}` : "цикл";
      return fault.isEndless
        ? `программа зациклилась: ${loop} возвращается к началу с теми же значениями всех переменных.`
        : `программа сделала ${counted(fault.steps, STEPS)} и не остановилась: ${loop} так и не закончился.`;
    }
    default:
      return "программа дала неверный ответ.";
  }
}

export function failureText(failure: PythonFailure): string {
  const words = pythonWords(failure);
  return words ? `${explainFailure(failure)} Python пишет: «${words}».` : explainFailure(failure);
}

function placeOf({ input, situation }: FailedTest): string {
  const where = { ordinary: "", noPath: ", где пути нет,", startIsGoal: ", где старт совпадает с целью," }[situation];
  return `${inputName(input)}${where}`;
}

function inputName(input: ProgramInput): string {
  switch (input.kind) {
    case "graph":
      return `В графе из ${counted(input.names.length, ["вершины", "вершин", "вершин"])}`;
    case "heap":
      return `На вызовах ${input.operations.map((item) => (item == null ? "pop" : `push ${item}`)).join(", ")}`;
    default:
      return `На карте ${input.grid.length}×${input.grid[0]?.length}`;
  }
}

function pathFaultText(
  { fault, expected }: FailedTest,
  { name, named, noun }: Terms,
  isOwn: boolean,
): string | undefined {
  const least = amount(expected ?? 0);
  const hasPath = expected !== undefined;
  switch (fault.kind) {
    case "dearer":
      return `твой путь стоит ${amount(fault.cost)}, а самый дешёвый — ${least}.`;
    case "otherCost": {
      const named = `программа называет цену ${amount(fault.named)}`;
      if (!hasPath) return `${named}.`;
      const due = amount(expected + fault.named - fault.cost);
      const byHerRule = due === least ? "" : `, и при твоём способе счёта должно выйти ${due}`;
      return `${named}, а самый дешёвый путь стоит ${least}${byHerRule}.`;
    }
    case "noPathFound":
      return `программа ${isOwn ? "не выдаёт пути" : "отвечает, что пути нет"}, а он есть и стоит ${least}.`;
    case "otherValue":
      return `функция вернула ${fault.shown}, а нужен ${hasPath ? "список с путём от старта до цели" : "None"}.`;
    case "pathClaimed":
      return "программа отвечает, что путь есть.";
    case "reversed":
      return "путь записан задом наперёд: от цели к старту.";
    case "transposed":
      return "в клетках пути перепутаны строка и столбец.";
    case "otherStart":
      return `программа вернула путь, который начинается с ${named(fault.node, "of")}, а не со старта.`;
    case "otherEnd":
      return `программа вернула путь, который кончается в ${named(fault.node, "to")}, а не в цели.`;
    case "outside":
      return `путь проходит через ${named(fault.node, "object")}, а такой ${noun.of} нет.`;
    case "mountain":
      return `путь проходит через ${isOwn ? "стену" : "гору"} ${name(fault.node)}.`;
    case "jump":
      if (name(fault.from) === name(fault.to)) return `${named(fault.from)} записана в пути дважды подряд.`;
      return `путь идёт из ${named(fault.from, "of")} сразу в ${name(fault.to)}, а такого хода нет.`;
    default:
      return undefined;
  }
}

function labelFaultText(fault: ProgramFault, { name }: Terms): string | undefined {
  switch (fault.kind) {
    case "otherValue":
      return `функция вернула ${fault.shown}, а нужна таблица чисел того же размера, что и карта.`;
    case "mountainLabelled":
      return `у горы ${name(fault.node)} стоит метка ${fault.label}, а должна быть −1.`;
    case "unlabelled":
      return `у проходимой клетки ${name(fault.node)} стоит −1, как у горы.`;
    case "split":
      return `у соседних клеток ${name(fault.first)} и ${name(fault.second)} разные метки.`;
    case "merged":
      return `у клеток ${name(fault.first)} и ${name(fault.second)} одна метка, а пути между ними нет.`;
    default:
      return undefined;
  }
}

function heapFaultText(fault: ProgramFault): string | undefined {
  const call = ({ before, pushed }: { before: number[]; pushed?: number }): string =>
    pushed === undefined ? `pop(${listText(before)})` : `push(${listText(before)}, ${pushed})`;
  switch (fault.kind) {
    case "usesHeapq":
      return `${fault.line ? `В строке ${fault.line}` : "Вместо твоей функции"} вызывается heapq, а в этой задаче кучу нужно написать без него.`;
    case "poppedOther":
      return `Вызов ${call(fault)} вернул ${fault.shown}, а наименьший элемент — ${fault.least}.`;
    case "otherItems": {
      const duty =
        fault.pushed === undefined ? "те же элементы без одного наименьшего" : `те же элементы и ещё ${fault.pushed}`;
      return `После вызова ${call(fault)} список стал ${fault.after}, а в нём должны быть ${duty}.`;
    }
    case "heapRule": {
      const { after, child } = fault;
      const parent = (child - 1) >> 1;
      const rule = `верхний элемент heap[${parent}] = ${after[parent]} больше нижнего, heap[${child}] = ${after[child]}`;
      return `После вызова ${call(fault)} список стал ${listText(after)}, и правило кучи нарушено: ${rule}.`;
    }
    default:
      return undefined;
  }
}
