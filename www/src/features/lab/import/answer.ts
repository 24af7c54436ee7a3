import type { AnswerReport, PathFault, PathNotation, PrintedCost, PrintedPath } from "astar-wasm";
import { number, quoted } from "../../../base/russian";
import { tellPairs } from "../../../engine/readings/words";
import type { WorkEditor } from "../state/editor";

export type Offer = [label: string, act: () => void];

/** How the sentences name a node: «клетка 13 (строка 1, столбец 3)», or a vertex in quotes. */
export type NodeName = (node: number) => string;

/** Draws a program's path on the open map or graph, and says what it is worth. The work does not change. */
export function showAnswer(editor: WorkEditor, report: AnswerReport, more: Offer[], path = report.paths[0]): void {
  const offer = (other: PrintedPath): Offer => [
    `Иначе: ${tellNotation(other.notation)}`,
    () => showAnswer(editor, report, more, other),
  ];
  const others = report.paths.filter((other) => other !== path).map(offer);
  editor.tell({ lines: tellAnswer(report, path, nodeName(editor, path)), offers: [...others, ...more] });
  editor.showPath(path && { nodes: path.nodes, fault: faultNode(path) });
}

/** A cell is named as her program would name it. */
function nodeName({ graph, map }: WorkEditor, path: PrintedPath | undefined): NodeName {
  if (!map) return (node) => quoted(graph?.vertices[node]?.name ?? "");
  const notation = path?.notation;
  if (notation?.kind === "cellNumbers") return (cell) => String(cell + notation.countedFrom);
  const { rowFirst, countedFrom } = notation?.kind === "pairs" ? notation : { rowFirst: true, countedFrom: 0 };
  return (cell) => {
    const pair = [Math.floor(cell / map.cols) + countedFrom, (cell % map.cols) + countedFrom];
    return `(${(rowFirst ? pair : pair.reverse()).join(",\u00a0")})`;
  };
}

function faultNode({ verdict, nodes }: PrintedPath): number | undefined {
  return verdict.kind === "broken" ? (nodes[verdict.step] ?? nodes.at(-1)) : undefined;
}

/** The verdict, then how the path was read. The printed cost was judged against the first path. */
export function tellAnswer(report: AnswerReport, path: PrintedPath | undefined, name: NodeName): string[] {
  const cost = report.cost && path === report.paths[0] ? [tellCost(report.cost, report.cheapest)] : [];
  if (!path) return [...cost, "Вставь и сам путь, чтобы увидеть его здесь."];
  const how = [
    `Путь прочитан так: ${tellNotation(path.notation)}.`,
    path.isReversed ? "Он записан от цели к старту." : "",
    path.lacksStart ? "Старта в нём не было, он добавлен." : "",
  ];
  return [[tellVerdict(path, report.cheapest, name), ...cost].join(" "), how.filter(Boolean).join(" ")];
}

function tellNotation(notation: PathNotation): string {
  switch (notation.kind) {
    case "pairs":
      return `пары ${tellPairs(notation)}`;
    case "cellNumbers":
      return `номера клеток по строкам, счёт с ${notation.countedFrom}`;
    case "moves":
      return "ходы от старта";
    case "names":
      return "имена вершин";
  }
}

function tellVerdict({ verdict }: PrintedPath, best: number | undefined, name: NodeName): string {
  switch (verdict.kind) {
    case "cheapest":
      return `Твой путь — кратчайший: он стоит ${number(verdict.cost)}.`;
    case "dearer":
      return `По твоему пути можно пройти, но он стоит ${number(verdict.cost)}, а кратчайший — ${number(verdict.cheapest)}.`;
    case "otherEnds": {
      const least =
        verdict.cheapest < verdict.cost
          ? `а кратчайший между ними — ${number(verdict.cheapest)}`
          : "и дешевле между ними не пройти";
      return `Твой путь соединяет не старт с целью, а ${name(verdict.from)} и ${name(verdict.to)}. Он стоит ${number(verdict.cost)}, ${least}.`;
    }
    case "broken": {
      const where = verdict.step > 0 ? `на шаге ${number(verdict.step)}` : "в самом начале";
      return `Твой путь рвётся ${where}: ${tellFault(verdict.fault, name)}. ${tellCheapest(best)}`;
    }
  }
}

function tellFault(fault: PathFault, name: NodeName): string {
  switch (fault.kind) {
    case "noSuchNode":
      return `здесь нет ${quoted(fault.text)}`;
    case "mountain":
      return `клетка ${name(fault.cell)} — гора`;
    case "jump":
      return `клетки ${name(fault.from)} и ${name(fault.to)} не соседние`;
    case "diagonal":
      return `ход из ${name(fault.from)} в ${name(fault.to)} — по диагонали, а здесь выбраны четыре направления`;
    case "cutsCorner":
      return `ход из ${name(fault.from)} в ${name(fault.to)} по диагонали срезает угол горы`;
    case "noEdge":
      return `ребра из ${name(fault.from)} в ${name(fault.to)} нет`;
    case "againstEdge":
      return `ребро ведёт только из ${name(fault.to)} в ${name(fault.from)}, а не обратно`;
  }
}

function tellCheapest(best: number | undefined): string {
  return best === undefined ? "Пути от старта до цели здесь нет." : `Кратчайший путь стоит ${number(best)}.`;
}

function tellCost(cost: PrintedCost, best: number | undefined): string {
  if (cost.kind === "rightlyNoPath") return "Верно: пути от старта до цели здесь нет.";
  if (cost.kind === "wronglyNoPath") return `Твоя программа не нашла пути, а он есть. ${tellCheapest(best)}`;
  const printed = `Твоя цена, ${number(cost.printed)},`;
  switch (cost.kind) {
    case "cheapest":
      return cost.printed === best
        ? `${printed} верна: столько и стоит кратчайший путь.`
        : `${printed} верна с точностью до 0,01. ${tellCheapest(best)}`;
    case "ofPath":
      return `${printed} с ценой этого пути сходится.`;
    case "countsStart":
      return `${printed} больше настоящей ровно на цену стартовой клетки. Здесь платят за вход в клетку, поэтому старт не считается. ${tellCheapest(best)}`;
    case "countsSteps":
      return `${printed} совпадает с числом шагов, но не с их ценой. ${tellCheapest(best)}`;
    case "countsNodes":
      return `${printed} совпадает с числом точек пути, но не с его ценой.`;
    case "notOfPath":
      return `${printed} с ценой этого пути не сходится.`;
    case "tooHigh":
      return `${printed} слишком велика. ${tellCheapest(best)}`;
    case "tooLow":
      return `${printed} слишком мала: так дёшево не пройти. ${tellCheapest(best)}`;
    case "impossible":
      return `${printed} неверна. ${tellCheapest(best)}`;
  }
}
