// Why a search of her own gets no verdict: a question, or a refusal that says what was tried.

import type { AnswerKind, DemoQuestion, ProgramFinding, ProgramReport, Understanding } from "astar-wasm";
import { counted, type Forms, listed } from "../../../../base/russian";
import { failureText } from "./faults";
import { amount } from "./terms";

type Kind = "noDemo" | "needsInput" | "demoFailed" | "noWorld" | "noAnswer" | "noWalls" | "question";

const RUNS: Forms = ["раз", "раза", "раз"];
const MOST_NAMES = 5;

export function ownText(finding: Extract<ProgramFinding, { kind: Kind }>, report: ProgramReport): string {
  switch (finding.kind) {
    case "noDemo":
      return finding.suggestion
        ? "Файл запущен, но поиск в нём ни разу не вызван. Добавь в конец один вызов с маленькой картой или графом: по нему будет видно, как устроены твои данные."
        : "Файл запущен, но поиска пути в нём не нашлось: не выполнился ни цикл с очередью, ни рекурсия.";
    case "needsInput": {
      const place = finding.line ? `Строка ${finding.line}: программа` : "Программа";
      return finding.hasSample
        ? `${place} хочет читать дальше, а пример ввода закончился. Допиши его.`
        : `${place} читает данные. Вставь один пример ввода: тесты будут записаны так же.`;
    }
    case "demoFailed": {
      const absent = [...new Set(finding.absent)];
      const isLacking = absent.length > 0 && !finding.isInSearch && finding.failure.type !== "ModuleNotFoundError";
      const lack = isLacking
        ? ` Здесь нет ${absent.length > 1 ? "модулей" : "модуля"} ${listed(absent)}: если поиску нужно что-то оттуда, перенеси это в сам файл.`
        : "";
      return `Файл запущен как есть и не доработал до конца. ${failureText(finding.failure)}${lack}`;
    }
    case "noWorld": {
      const values = [...new Set(finding.values.filter(Boolean))].slice(0, MOST_NAMES);
      const seen = values.length > 0 ? ` Просмотрены: ${listed(values)}.` : "";
      return `${searchName(finding.search)} отработал, но среди его данных не нашлось ни карты, ни графа.${seen} Подойдёт таблица, строки текста, список стен, список рёбер, словарь или списки соседей, матрица.`;
    }
    case "noAnswer": {
      const data = finding.world ? `с другими значениями ${finding.world}` : "на других данных того же вида";
      const answer = finding.failure
        ? failureText(finding.failure)
        : finding.search && `На твоём примере он вернул ${finding.shown}.`;
      return `${searchName(finding.search)} запущен ${counted(finding.runs, RUNS)} ${data}, и в его ответах не удалось узнать ни путь, ни его цену. ${answer}`.trim();
    }
    case "noWalls":
      return "В карте твоего примера все клетки одинаковы. На таких картах ошибок не нашлось, но это ничего не доказывает. Поставь в примере хотя бы одну стену.";
    case "question":
      return questionText(finding.question, report);
  }
}

/** What a pass takes for granted, or does not cover. */
export function limitsOfPass({ answers, extent, demo, terrain, hasOtherNumber }: Understanding): string[] {
  const kept = answers.find(({ origin }) => origin === "local" || origin === "global");
  const has = (kind: AnswerKind): boolean => answers.some((answer) => answer !== kept && answer.kind === kind);
  const [price = 1, ...others] = new Set(terrain.flatMap(({ price }) => price ?? []));
  return [
    price !== 1 && others.length === 0 && `Шаг у тебя стоит ${amount(price)}, как в примере.`,
    has("reversedPath") && "Путь у тебя идёт от цели к старту, как в примере.",
    has("costWithStart") && "В цену пути у тебя входит и старт, как в примере.",
    hasOtherNumber && "Проверен только путь: числа, которые программа выдаёт вместе с ним, не опознаны как его цена.",
    kept !== undefined && `Проверено значение переменной ${kept.name}, а не то, как программа его печатает.`,
    demo.kind === "map" && extent === "fixed" && "Все карты были того же размера, что в твоём примере.",
    extent === "onlySquares" && "Все карты были квадратными, как в твоём примере: с другими программа не справилась.",
  ].filter((text) => text !== false);
}

function searchName(name: string): string {
  return name ? `Поиск ${name}` : "Цикл поиска";
}

function questionText(question: DemoQuestion, { calls }: ProgramReport): string {
  switch (question.kind) {
    case "call":
      return `Пример вызывает поиск по-разному: ${calls.map(({ line, text }) => `${text} (строка ${line})`).join("; ")}. Какой вызов проверить?`;
    case "unpriced":
      return `Программа ходит по клеткам ${listed(question.texts)}, но не видно, чтобы она платила за них по-разному. Что значат эти клетки?`;
    case "forward":
      return "Программа ходит только вправо и вниз. Так и задумано?";
    case "estimate":
      return "На графе из твоего примера программа находит самые дешёвые пути, а на других графах — не всегда. Есть ли в ней оценка h, которая годится только для твоего графа?";
    case "reading":
      return "Часть ответов программы не сходится с тем, как понят её пример. Это либо ошибка, либо правило, которого страница не заметила. Верно ли понят пример?";
  }
}
