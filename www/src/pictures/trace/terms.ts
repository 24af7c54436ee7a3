import type { Algorithm } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { number } from "../../base/russian";
import type { Playback } from "./playback";

/** «g = 3» in g's colour; likewise h and f. A text is put after the sign as it is. */
export function term(letter: "g" | "h" | "f", value: number | string, name: string = letter): TemplateResult {
  return html`<span class="term ${letter}">${name} = ${typeof value === "number" ? number(value) : value}</span>`;
}

/** How the estimate inside f is written: «h», or with a weight «3·h». */
export function estimateName({ algorithm, query: { weight = 1 } }: Playback): string {
  return weight === 1 || algorithm !== "astar" ? "h" : `${number(weight)}·h`;
}

export const ALGORITHM_NAMES: Record<Algorithm, string> = {
  bfs: "Поиск в ширину",
  dfs: "Поиск в глубину",
  dijkstra: "Алгоритм Дейкстры",
  greedy: "Жадный поиск",
  astar: "A*",
};

/** The letter of what each algorithm orders its heap by. The other two go by the order of arrival. */
export const PRIORITY_LETTERS: Partial<Record<Algorithm, "g" | "h" | "f">> = { dijkstra: "g", greedy: "h", astar: "f" };

/** What an algorithm keeps its entries in, in the cases that sentences need. */
export interface QueueWords {
  name: string;
  into: string;
  from: string;
  inside: string;
  emptied: string;
}

const HEAP = { name: "Куча", into: "в кучу", from: "из кучи", inside: "в куче", emptied: "Куча опустела" };
const QUEUE = {
  name: "Очередь",
  into: "в конец очереди",
  from: "из очереди",
  inside: "в очереди",
  emptied: "Очередь опустела",
};
const STACK = { name: "Стек", into: "в стек", from: "из стека", inside: "в стеке", emptied: "Стек опустел" };

export const QUEUE_WORDS: Record<Algorithm, QueueWords> = {
  bfs: QUEUE,
  dfs: STACK,
  dijkstra: HEAP,
  greedy: HEAP,
  astar: HEAP,
};
