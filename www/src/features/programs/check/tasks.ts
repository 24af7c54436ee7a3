import { puzzle, reopen } from "./tasks/estimates";
import { astar, bfs, dijkstra } from "./tasks/maps";
import { heap, labels } from "./tasks/structures";
import type { ProgramTaskText } from "./tasks/text";

export type { ProgramTaskText };

/** From the easiest to the hardest. */
export const PROGRAM_TASKS: readonly ProgramTaskText[] = [bfs, dijkstra, heap, astar, labels, reopen, puzzle];

export function programTask(id: unknown): ProgramTaskText | undefined {
  return PROGRAM_TASKS.find((task) => task.id === id);
}
