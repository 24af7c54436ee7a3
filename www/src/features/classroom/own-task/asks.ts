// The words of a teacher's task: its ground rules, its questions and their hints.

import type { Method, OwnQuestion } from "astar-wasm";
import { number } from "../../../base/russian";
import { factsOf } from "../../../engine/algorithms";
import { hintOfSteps, midSentence } from "../../../task/questions/method";
import { askRange } from "../../../task/questions/range";
import { tableRules } from "../../../task/questions/table-words";
import { methodOf, type OpenedTask } from "./opened";
import { showsEstimates } from "./picture";

const FORMULAS: Record<string, string> = {
  manhattan: "dx + dy",
  euclid: "√(dx² + dy²)",
  chebyshev: "max(dx, dy)",
  octile: "max(dx, dy) + (√2 − 1) · min(dx, dy)",
};

function methodName({ algorithm, weight }: Method): string {
  const facts = factsOf(algorithm);
  return midSentence(facts) + (facts.isWeighted && weight !== 1 ? ` с f = g + ${number(weight)} · h` : "");
}

function inBrackets(name: string): string {
  return Object.hasOwn(FORMULAS, name) ? `(${FORMULAS[name]})` : name;
}

/** What the figure means, which her statement need not repeat. */
export function groundRules({ task, map, name }: OpenedTask): string {
  if (!map) return `Старт — ${name(task.start)}, цель — ${name(task.goal)}. На рёбрах написаны веса.`;
  const moves = task.diagonal
    ? "Ходят в восемь сторон, не срезая углы гор; ход по диагонали дороже в √2 раз."
    : "Ходят в четыре стороны.";
  const formula = FORMULAS[task.heuristic] ?? task.heuristic.replace(/[a-z]+/g, inBrackets).replaceAll("*", " · ");
  const axes = /d[xy]/.test(formula) ? ", где dx и dy — расстояния до цели по осям" : "";
  const estimate = showsEstimates(task) ? ` Эвристика: h = ${formula}${axes}.` : "";
  return `Старт — клетка ${task.start}, цель — клетка ${task.goal}. ${moves} Платят за клетку, в которую входят.${estimate}`;
}

export function askOf(opened: OpenedTask, question: OwnQuestion): string {
  const { map, task } = opened;
  const nodes = map ? "клетки" : "вершины";
  switch (question.ask) {
    case "cost": {
      const rounding = map && task.diagonal ? " Округли до сотых." : "";
      return question.method
        ? `Сколько стоит путь, который найдёт ${methodName(question.method)}?${rounding}`
        : `Сколько стоит самый дешёвый путь?${rounding}`;
    }
    case "path":
      return `${question.method ? `Какой путь найдёт ${methodName(question.method)}?` : "Найди самый дешёвый путь."} Перечисли ${nodes} от старта до цели.`;
    case "order":
      return `В каком порядке ${methodName(question.method)} раскрывает ${nodes}? Старт и цель тоже считаются.`;
    case "table":
      return `Покажи, как идёт ${methodName(question.method)}: заполни в таблице по строке на каждое раскрытие.`;
    case "admissible":
      return `Допустима ли эвристика? Если нет, укажи ${map ? "клетку" : "вершину"}, где это видно.`;
    case "consistent":
      return `Согласована ли эвристика? Если нет, укажи ${map ? "ход" : "ребро"}, где это видно, или цель, если дело в ней.`;
    case "range":
      return askRange(question.property, opened.name(question.node));
  }
}

/** All that makes the method's run unique; empty for a question that names none. */
export function rulesOf(opened: OpenedTask, question: OwnQuestion): string {
  const method = methodOf(question);
  if (!method) return "";
  const rules = tableRules(opened.playback(method));
  const names = method.tieBreak === "name" ? undefined : opened.graph?.vertices.map(({ name }) => name);
  const order = names ? ` Порядок вершин в записи графа: ${names.join(", ")}.` : "";
  return (question.ask === "table" ? rules : rules.replace(" Устаревшие записи можно не писать.", "")) + order;
}

export function hintOf(question: OwnQuestion): string {
  const property = question.ask === "range" ? question.property : question.ask;
  if (property === "admissible")
    return "Настоящий остаток — цена самого дешёвого пути до цели. Найди его, идя от цели назад: h не должна быть больше.";
  if (property === "consistent")
    return "На каждом ходе u → v должно быть h(u) ≤ цена хода + h(v), а в цели h = 0. Равенство разрешено.";
  const steps = hintOfSteps(factsOf(methodOf(question)?.algorithm ?? "dijkstra"));
  return property === "cost" || property === "path" ? `${steps} Путь собери от цели назад, по родителям.` : steps;
}
