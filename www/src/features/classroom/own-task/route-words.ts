// What is said of a reply about the cost or the path.

import type { Checkpoint, CostFinding, Method, PathFinding } from "astar-wasm";
import { counted, number } from "../../../base/russian";
import { factsOf } from "../../../engine/algorithms";
import { tellPath } from "../../../pictures/trace/estimate-range";
import { midSentence } from "../../../task/questions/method";
import type { Diagnosis } from "../../../task/words";
import type { OpenedTask } from "./opened";
import type { Marks } from "./picture";

/** A finding in words, with what its figure marks. */
export interface Words extends Diagnosis {
  marks?: Marks;
}

const ALWAYS_CHEAPEST = "любой поиск находит самый дешёвый путь";
const FIRST_SIGHT = "поиск можно остановить, как только цель попала в очередь";
const FEWEST_MOVES = "дешевле тот путь, где меньше шагов";
const PATH_EXISTS: Words = { message: "Путь есть. Проверь, все ли ходы из раскрытых вершин учтены." };

const cost = (value: number): string => number(value, 4);

function otherAlgorithm(algorithm: Method["algorithm"]): Words {
  const facts = factsOf(algorithm);
  return facts.usesH
    ? { message: `Его находит ${midSentence(facts)}: он смотрит только на h.`, belief: "идти надо туда, где меньше h" }
    : { message: `Его находит ${midSentence(facts)}: он считает шаги, а не цену.`, belief: FEWEST_MOVES };
}

export function tellCost({ name }: OpenedTask, found: CostFinding, hasMethod: boolean): Words {
  const withPath = (path: number[], { message, belief }: Words): Words => ({
    message: `Столько стоит путь ${tellPath(path, name)}. ${message}`,
    belief,
    marks: { path },
  });
  const withCheckpoint = (message: string, checkpoint: Checkpoint | undefined): Words => {
    if (!checkpoint) return { message };
    const beginning = `Проверь себя. ${hasMethod ? "Он начинается так" : "Самый дешёвый путь можно начать так"}: ${tellPath(checkpoint.path, name)}, и это стоит ${cost(checkpoint.cost)}.`;
    return { message: `${message} ${beginning}`, marks: { path: checkpoint.path } };
  };
  switch (found.kind) {
    case "right":
      return { message: found.cost === undefined ? "До цели не дойти." : `Цена пути — ${cost(found.cost)}.` };
    case "pathExists":
      return PATH_EXISTS;
    case "noPath":
      return { message: "Пути такой цены нет. Проверь, можно ли вообще добраться до цели." };
    case "otherTies":
      return withPath(found.path, {
        message: "Он получится при другом порядке среди равных: сверься с условием.",
      });
    case "cheapest":
      return withPath(found.path, {
        message: "Он самый дешёвый, но этот поиск до него не доберётся: выполни поиск по шагам.",
        belief: ALWAYS_CHEAPEST,
      });
    case "paidForStart":
      return {
        message: `Вышло больше ровно на цену стартовой клетки, ${cost(found.entry)}. В неё не входят, поэтому за неё не платят.`,
        belief: "за старт тоже платят",
      };
    case "firstSight":
      return withPath(found.path, {
        message: "По нему цель впервые попадает в очередь, но поиск идёт, пока она оттуда не выйдет.",
        belief: FIRST_SIGHT,
      });
    case "countedMoves":
      return {
        message: `В пути и правда ${counted(found.moves, ["ход", "хода", "ходов"])}, но цена — это сумма их цен.`,
        belief: "цена пути — это число шагов",
      };
    case "otherAlgorithm":
      return withPath(found.path, otherAlgorithm(found.algorithm));
    case "tooLow":
      return withCheckpoint(`За ${cost(found.cost)} до цели не дойти: любой путь дороже.`, found.checkpoint);
    case "tooHigh":
      return withCheckpoint(`До цели можно дойти дешевле, чем за ${cost(found.cost)}.`, found.checkpoint);
    case "notFound":
      return withCheckpoint(`Путь, который найдёт этот поиск, стоит не ${cost(found.cost)}.`, found.checkpoint);
  }
}

export function tellPathFinding({ name, task, map }: OpenedTask, found: PathFinding, path: number[]): Words {
  const hers = (value: number, { message, belief, marks }: Words): Words => ({
    message: `Твой путь стоит ${cost(value)}. ${message}`,
    belief,
    marks: { path, ...marks },
  });
  switch (found.kind) {
    case "right":
      return { message: found.cost === undefined ? "До цели не дойти." : `Этот путь стоит ${cost(found.cost)}.` };
    case "pathExists":
      return PATH_EXISTS;
    case "wrongStart":
      return { message: `Путь начинается со старта, ${name(task.start)}, а у тебя — с ${name(found.node)}.` };
    case "wrongEnd":
      return {
        message: `Путь кончается в цели, ${name(task.goal)}, а у тебя — в ${name(found.node)}.`,
        marks: { path },
      };
    case "noMove": {
      const { from, to, isReversed } = found;
      const marks: Marks = { nodes: [from, to], look: "bad" };
      return isReversed && !map
        ? {
            message: `Из ${name(from)} в ${name(to)} хода нет: стрелка ведёт в другую сторону.`,
            belief: "по ребру можно идти в обе стороны",
            marks,
          }
        : { message: `Из ${name(from)} в ${name(to)} за один ход не попасть.`, marks };
    }
    case "otherTies":
      return hers(found.cost, { message: "Он получится при другом порядке среди равных: сверься с условием." });
    case "cheapest":
      return hers(found.cost, {
        message: "Он самый дешёвый, но этот поиск до него не доберётся: выполни поиск по шагам.",
        belief: ALWAYS_CHEAPEST,
      });
    case "firstSight":
      return hers(found.cost, {
        message: "По нему цель впервые попадает в очередь, но поиск идёт, пока она оттуда не выйдет.",
        belief: FIRST_SIGHT,
      });
    case "otherAlgorithm":
      return hers(found.cost, otherAlgorithm(found.algorithm));
    case "dearer":
      return hers(found.cost, {
        message: `От ${name(found.shortcut[0] ?? 0)} до цели у тебя выходит ${cost(found.pieceCost)}, а по пунктиру — ${cost(found.shortcutCost)}.`,
        marks: { otherPath: found.shortcut },
      });
    case "otherParent":
      return hers(found.cost, {
        message: `${found.isAsCheap ? "Найденный стоит столько же, но" : "Но"} в ${name(found.node)} этот поиск приходит из ${name(found.parent)}, а не из ${name(found.hers)}.`,
        marks: { move: [found.parent, found.node] },
      });
    case "loops":
      return { message: `Твой путь возвращается в ${name(found.node)}, а поиск кругов не делает.`, marks: { path } };
  }
}
