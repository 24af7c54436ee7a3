// The one program that grows through lesson 0. Each stage is a whole program, with gaps where it differs from the last.

import type { Algorithm } from "astar-wasm";
import finished from "../../../../lessons/programs/valley_astar.py";
import wave from "../../../../lessons/programs/valley_bfs.py";
import dijkstra from "../../../../lessons/programs/valley_dijkstra.py";
import greedy from "../../../../lessons/programs/valley_greedy.py";

export interface Gap {
  /** Names what she wrote, in the store and in later stages that have the same line. */
  id: string;
  /** The line in the stage's source, with `…` in place of `answer`. */
  line: string;
  answer: string;
  /** How many lines to show above it and below it. */
  context: [above: number, below: number];
  /** What she can tap, each with what is wrong with it. */
  options: Record<string, string>;
}

export interface Stage {
  id: "bfs" | "dijkstra" | "greedy" | "astar" | "road";
  /** What it should behave as, with `heuristic` for its h. */
  algorithm: Algorithm;
  heuristic?: string;
  source: string;
  gaps: Gap[];
  /** Said when it works. */
  praise: string;
}

/** The helper that every task on a map is given. */
export const NEIGHBOURS = wave.slice(wave.indexOf("def neighbours"), wave.indexOf("def price"));

const SUM = "g[cell] + h(cell, goal)";

export const STAGES: readonly Stage[] = [
  {
    id: "bfs",
    algorithm: "bfs",
    source: wave,
    gaps: [
      {
        id: "next",
        line: "cell = …",
        answer: "queue[0]",
        context: [1, 1],
        options: {
          "queue[-1]": "queue[-1] — самая свежая клетка, поэтому выходит не волна, а змейка.",
          "queue[0]": "",
          "queue[1]": "Счёт в списке идёт с нуля, а поначалу в очереди всего одна клетка.",
        },
      },
    ],
    praise: "Твоя волна работает.",
  },
  {
    id: "dijkstra",
    algorithm: "dijkstra",
    source: dijkstra,
    gaps: [
      {
        id: "cheapest",
        line: "return …",
        answer: "g[cell]",
        context: [1, 3],
        options: {
          "price(grid, cell)": "price — цена одной клетки, а нужна цена всего пути до неё.",
          "-g[cell]": "С минусом первой выходит самая дорогая клетка.",
          "g[cell]": "",
        },
      },
      {
        id: "improve",
        line: "elif …:",
        answer: "new < g[near]",
        context: [0, 1],
        options: { "new > g[near]": "Со знаком > дешёвый путь заменяется дорогим.", "new < g[near]": "" },
      },
    ],
    praise: "Это алгоритм Дейкстры.",
  },
  {
    id: "greedy",
    algorithm: "greedy",
    source: greedy,
    gaps: [
      {
        id: "estimate",
        line: "return …",
        answer: "rows + cols",
        context: [3, 0],
        options: {
          "rows * cols": "Произведение равно нулю во всей строке флага, как бы далеко он ни был.",
          "rows + cols": "",
          "rows - cols": "Лишние столбцы до флага должны увеличивать оценку, а не уменьшать.",
        },
      },
      {
        id: "nearest",
        line: "return …",
        answer: "h(cell, goal)",
        context: [1, 0],
        options: {
          "h(cell, goal)": "",
          "h(cell, start)": "h(cell, start) — расстояние до старта, а тянуть надо к флагу.",
        },
      },
    ],
    praise: "Это жадный поиск.",
  },
  {
    id: "astar",
    algorithm: "astar",
    source: greedy.replace("return h(cell, goal)", `return ${SUM}`),
    gaps: [
      {
        id: "forecast",
        line: "return …",
        answer: SUM,
        context: [1, 0],
        options: {
          "g[cell] - h(cell, goal)": "С минусом поиск тянет прочь от флага.",
          "g[cell] * h(cell, goal)": "Цена пути складывается из двух частей: пройденной и оставшейся.",
          [SUM]: "",
        },
      },
    ],
    praise: "Это A*, и собран он твоими руками.",
  },
  {
    id: "road",
    algorithm: "astar",
    heuristic: "manhattan / 2",
    source: finished,
    gaps: [
      {
        id: "scale",
        line: "k = …",
        answer: "cheapest(grid)",
        context: [0, 3],
        options: {
          "1": "Оценка считает, что шаг стоит не меньше 1, и поиск не заглядывает на дорогу.",
          "0": "Оценка пропала совсем: это снова алгоритм Дейкстры.",
          "cheapest(grid)": "",
        },
      },
    ],
    praise: "Теперь твой A* замечает и дороги.",
  },
];

export function stageAt(id: string): Stage {
  const stage = STAGES.find((stage) => stage.id === id);
  if (!stage) throw new Error(`no stage ${id}`);
  return stage;
}

/** What she wrote, by gap. */
export type Fills = Readonly<Record<string, string>>;

export function lineWith({ line }: Gap, fill: string): string {
  return line.replace("…", () => fill);
}

/** The stage's program with her fills, this stage's and earlier ones, in place of the model answers. */
export function programWith({ source }: Stage, fills: Fills): string {
  const gaps = STAGES.flatMap((stage) => stage.gaps);
  const filled = (line: string): string => {
    const gap = gaps.find((gap) => lineWith(gap, gap.answer) === line.trim());
    const fill = gap && fills[gap.id]?.trim();
    return gap && fill ? line.replace(line.trim(), () => lineWith(gap, fill)) : line;
  };
  return source.split("\n").map(filled).join("\n");
}

/** A stage's functions, without the example that calls them. */
export function withoutDemo(source: string): string {
  return `${source.slice(0, source.indexOf("\n# Пример.")).trimEnd()}\n`;
}
