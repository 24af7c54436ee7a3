import { number } from "../base/russian";
import { explainException, explainSyntax } from "./explanations";
import { LIMITS } from "./limits";

/** Why a program did not finish, as `runner/failure.py` reports it. */
export interface Failure {
  kind: "size" | "syntax" | "exception" | "steps" | "output" | "input" | "recursion" | "memory" | "exit";
  /** The exception's class and its text. Both are empty if the runner stopped the program. */
  type: string;
  text: string;
  line?: number;
  /** The variable, attribute or module that was not found. */
  name?: string;
  /** A loop came back to its head with every variable as it was. */
  endless?: boolean;
}

/** In plain Russian, with the line. */
export function explainFailure(failure: Failure): string {
  const cause = causeOf(failure);
  return failure.line ? `Строка ${failure.line}: ${cause}` : cause.charAt(0).toUpperCase() + cause.slice(1);
}

/** Such as `KeyError: (1, 2)`; empty if Python said nothing. */
export function pythonWords({ type, text }: Failure): string {
  return [type, text].filter(Boolean).join(": ");
}

function causeOf(failure: Failure): string {
  switch (failure.kind) {
    case "size":
      return `программа слишком длинная: можно не больше ${number(LIMITS.sourceCharacters)} символов.`;
    case "syntax":
      return explainSyntax(failure);
    case "exception":
      return explainException(failure);
    case "steps":
      return failure.endless
        ? "этот цикл бесконечный: он возвращается к своему началу с теми же значениями всех переменных."
        : "программа работала слишком долго и была остановлена здесь. Проверь, может ли этот цикл " +
            "закончиться и не делает ли он лишней работы.";
    case "output":
      return `программа напечатала больше ${number(LIMITS.printedCharacters)} символов и была остановлена. Проверь цикл вокруг print.`;
    case "input":
      return "программа ждёт ввода с клавиатуры, а здесь его нет. Вместо input() возьми данные из аргументов функции или запиши их в переменную.";
    case "recursion":
      return "слишком много вложенных вызовов. Либо рекурсия не доходит до условия остановки, либо она слишком глубока, и тогда нужен цикл.";
    case "memory":
      return `программе не хватило памяти: ей отведено ${LIMITS.memoryMegabytes} МБ. Проверь, не создаётся ли здесь огромный список или строка.`;
    case "exit":
      return "программа завершила себя вызовом exit(). Чтобы выйти из функции с ответом, нужен return.";
  }
}
