import { puzzle, reopen } from "./tasks/estimates";
import { astar, bfs, dijkstra } from "./tasks/maps";
import { heap, labels } from "./tasks/structures";
import type { ProgramTaskText } from "./tasks/text";

export type { ProgramTaskText };

/** In the course's order. */
export const PROGRAM_TASKS: readonly ProgramTaskText[] = [bfs, dijkstra, astar, heap, labels, reopen, puzzle];

export function programTask(id: unknown): ProgramTaskText | undefined {
  return PROGRAM_TASKS.find((task) => task.id === id);
}
