import type { EngineError, FormulaError } from "astar-wasm";
import { number, quoted } from "../../base/russian";
import { explainReadError } from "./text";

export function explainEngineError(problem: EngineError): string {
  switch (problem.kind) {
    case "formula":
      return explainFormulaError(problem.error);
    case "read":
      return explainReadError(problem.error);
    case "mapSize":
      return `Размер карты — от 1 × 1 до ${problem.limit} × ${problem.limit} клеток.`;
    case "graphSize":
      return `В графе может быть не больше ${number(problem.vertices)} вершин и ${number(problem.edges)} рёбер.`;
    case "numberOutOfRange":
      return `Цена клетки должна быть больше нуля, вес ребра — не меньше нуля; и они, и h — не больше ${number(problem.limit)} по модулю.`;
    case "weightOutOfRange":
      return `Коэффициент w — число от 0 до ${problem.limit}.`;
    case "seedOutOfRange":
      return "Номер карты (seed) — целое число от 0 до 2⁵³ − 1.";
    case "noSuchNode":
      return `Клетки ${problem.node} нет на карте: номера идут от 0 до ${problem.count - 1}.`;
    case "tooManyLandmarks":
      return `Слишком много ориентиров: предел для карты такого размера — ${number(problem.limit)}.`;
  }
}

function explainFormulaError(error: FormulaError): string {
  const where = (dx: number, dy: number): string => `при dx = ${dx}, dy = ${dy}`;
  switch (error.kind) {
    case "empty":
      return "Поле пустое: нужно число или формула.";
    case "tooLong":
      return `Слишком длинная запись: предел — ${error.limit} символов.`;
    case "tooDeep":
      return `Слишком глубокая вложенность скобок и знаков: предел — ${error.limit} уровня.`;
    case "unknownName":
      return `Неизвестное слово ${quoted(error.text)}. В формуле можно писать dx, dy, manhattan, euclid, chebyshev, octile (или по-русски: манхэттен, евклид…), min, max, sqrt и abs.`;
    case "unknownSymbol":
      return `Непонятный знак ${quoted(error.text)}. Подойдут + − * / ^ и скобки.`;
    case "badNumber":
      return `Не получается прочитать ${quoted(error.text)} как число.`;
    case "numberTooLarge":
      return `Слишком большое число: предел — ${number(error.limit)}.`;
    case "missingValue":
      return `Перед ${quoted(error.text)} не хватает числа или имени.`;
    case "unexpectedEnd":
      return "Запись оборвана: в конце не хватает числа или имени.";
    case "misplaced":
      return `${quoted(error.text)} стоит не на месте: это лишний знак или перед ним пропущено действие.`;
    case "unclosedBracket":
      return "Не закрыта скобка.";
    case "needsSeveralValues":
      return `Для ${quoted(error.text)} нужны хотя бы два значения в скобках, например max(dx, dy). Запятая между цифрами считается десятичной, поэтому числа разделяют так: max(1; 2).`;
    case "divisionByZero":
      return `Получается деление на ноль${error.dx + error.dy > 0 ? ` ${where(error.dx, error.dy)}` : ""}.`;
    case "negativeRoot":
      return `Получается корень из отрицательного числа ${where(error.dx, error.dy)}.`;
    case "valueTooLarge":
      return `Значение слишком велико ${where(error.dx, error.dy)}: предел — ${number(error.limit)}.`;
  }
}
