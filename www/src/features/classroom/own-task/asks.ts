// The words of a teacher's task: its ground rules, its questions and their hints.

import type { Method, OwnQuestion } from "astar-wasm";
import { number } from "../../../base/russian";
import { askRange } from "../../../task/questions/range";
import { tableRules } from "../../../task/questions/table-words";
import { methodOf, type OpenedTask } from "./opened";
import { showsEstimates } from "./picture";

const ALGORITHMS: Record<Method["algorithm"], string> = {
  bfs: "поиск в ширину",
  dfs: "поиск в глубину",
  dijkstra: "алгоритм Дейкстры",
  greedy: "жадный поиск",
  astar: "A*",
};

const FORMULAS: Record<string, string> = {
  manhattan: "dx + dy",
  euclid: "√(dx² + dy²)",
  chebyshev: "max(dx, dy)",
  octile: "max(dx, dy) + (√2 − 1) · min(dx, dy)",
};

/** As the subject of a sentence, not at its start. */
export function algorithmName(algorithm: Method["algorithm"]): string {
  return ALGORITHMS[algorithm];
}

function methodName({ algorithm, weight }: Method): string {
  return algorithm === "astar" && weight !== 1 ? `A* с f = g + ${number(weight)} · h` : ALGORITHMS[algorithm];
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
      return `Заполни таблицу, по строке на каждое раскрытие: как идёт ${methodName(question.method)}?`;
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

const STEP_HINTS: Record<Method["algorithm"], string> = {
  bfs: "Веди очередь: бери из её начала, а новых соседей ставь в конец. На цены и оценки поиск в ширину не смотрит.",
  dfs: "Иди к первому по порядку соседу, пока есть куда; из тупика возвращайся на шаг назад. Цены на выбор не влияют.",
  dijkstra: "Выписывай ждущих с их g и раскрывай запись с наименьшим g. Нашёлся путь дешевле — исправь g и родителя.",
  greedy: "Выписывай ждущих и раскрывай запись с наименьшим h. Пройденный путь на выбор не влияет.",
  astar: "Выписывай ждущих с их g и f и раскрывай запись с наименьшим f. Нашёлся путь дешевле — исправь g и родителя.",
};

export function hintOf(question: OwnQuestion): string {
  const property = question.ask === "range" ? question.property : question.ask;
  if (property === "admissible")
    return "Настоящий остаток — цена самого дешёвого пути до цели. Найди его, идя от цели назад: h не должна быть больше.";
  if (property === "consistent")
    return "На каждом ходе u → v должно быть h(u) ≤ цена хода + h(v), а в цели h = 0. Равенство разрешено.";
  const steps = STEP_HINTS[methodOf(question)?.algorithm ?? "dijkstra"];
  return property === "cost" || property === "path" ? `${steps} Путь собери от цели назад, по родителям.` : steps;
}
