import { type Algorithm, type AlgorithmFacts, algorithmFacts, type QueueKind } from "astar-wasm";
import { ALGORITHM_NAMES } from "./choices";

export { ALGORITHM_NAMES, ALGORITHMS } from "./choices";

/** All that the page knows of an algorithm. Wording goes by its `queue` or its `letter`, never by its name. */
export interface Facts extends AlgorithmFacts {
  name: string;
  words: QueueWords;
}

/** What an algorithm keeps its entries in, in the cases that sentences need. */
export interface QueueWords {
  name: string;
  into: string;
  from: string;
  inside: string;
  emptied: string;
}

const QUEUE_WORDS: Record<QueueKind, QueueWords> = {
  heap: { name: "Куча", into: "в кучу", from: "из кучи", inside: "в куче", emptied: "Куча опустела" },
  queue: {
    name: "Очередь",
    into: "в конец очереди",
    from: "из очереди",
    inside: "в очереди",
    emptied: "Очередь опустела",
  },
  stack: { name: "Стек", into: "в стек", from: "из стека", inside: "в стеке", emptied: "Стек опустел" },
};

const known = new Map<Algorithm, Facts>();

export function factsOf(algorithm: Algorithm = "astar"): Facts {
  if (!known.has(algorithm)) {
    const facts = algorithmFacts(algorithm);
    known.set(algorithm, { ...facts, name: ALGORITHM_NAMES[algorithm], words: QUEUE_WORDS[facts.queue] });
  }
  return known.get(algorithm) as Facts;
}
