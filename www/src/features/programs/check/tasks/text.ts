import type { TemplateResult } from "lit";

type Cell = [row: number, col: number];

/** The arguments of a task's function. Among a heap's operations a number is pushed, and `null` pops. */
export type ExampleInput =
  | { grid: number[][]; start: Cell; goal: Cell }
  | { grid: number[][] }
  | { operations: (number | null)[] }
  | { graph: Record<string, Record<string, number>>; h: Record<string, number>; start: string; goal: string }
  | { tiles: number[] };

export interface ProgramTaskText {
  id: "bfs" | "dijkstra" | "heap" | "astar" | "labels" | "reopen" | "puzzle";
  title: string;
  /** One sentence for a list of tasks. */
  summary: string;
  statement: TemplateResult;
  /** `call` is a few lines of Python that end in an expression, and `result` is what the solution gives for it. */
  example: { call: string; result: string; input: ExampleInput };
  readonly starter: string;
  /** What to do with the starter. It stands above the editor, where a phone cuts nothing off. */
  todo: string;
  hints: readonly string[];
  solution: string;
}
