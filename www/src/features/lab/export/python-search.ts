// The part of an exported program that searches. Each algorithm is written as a textbook has it, not as the engine's one loop.

import type { PriorityLetter, QueueKind, TieBreak } from "astar-wasm";
import { factsOf } from "../../../engine/algorithms";
import { limits } from "../../../works/limits";
import type { Kind, SearchSettings } from "../../../works/work";

const TIES: Record<TieBreak, { key: string; words: string }> = {
  index: { key: "node", words: "меньший номер" },
  deeper: { key: "-g, node", words: "большее g, затем меньший номер" },
  name: { key: "RANK[node], node", words: "первое по алфавиту имя" },
};

const PRIORITIES: Record<PriorityLetter, string> = { f: "100 * g + WEIGHT * h(node)", g: "g", h: "h(node)" };

/** Ends by printing the cost and the count of expansions, and for a graph their order. */
export function searchPart(search: SearchSettings, kind: Kind): string {
  const { algorithm, tieBreak, tree } = search;
  const [{ letter, queue }, ties] = [factsOf(algorithm), TIES[tieBreak]];
  const entry =
    letter &&
    `def entry(node, g):
    """Запись кучи: первым выходит меньшее ${letter}, при равных — ${ties.words}."""
    return ${PRIORITIES[letter]}, ${ties.key}`;
  const parts = [
    tieBreak === "name" && ALPHABET,
    (!letter || tree) && neighbours(tieBreak),
    entry,
    SHOW_COST,
    letter && !tree && PATH_COST,
    `def search(order):\n${kind === "map" ? BLOCKED : ""}${tree ? treeLoop(queue) : graphLoop(queue, search.reopen)}`,
    `order = []  # раскрытые, по порядку
print("Цена пути:", search(order))
print("Раскрытий:", len(order))
${kind === "graph" ? 'print("Порядок:", ", ".join(NAMES[node] for node in order))\n' : ""}`,
  ];
  return parts.filter(Boolean).join("\n\n\n");
}

const ALPHABET = `def alphabet(node):
    """Как в словаре: без учёта регистра, ё после е, v2 раньше v10."""
    key = []
    for digits, letter in findall("(?s)([0-9]+)|(.)", NAMES[node].lower()):
        key.append(("0", int(digits)) if digits else (letter.replace("ё", "е"), letter == "ё"))
    return key


RANK = {node: rank for rank, node in enumerate(sorted(range(len(NAMES)), key=alphabet))}`;

function neighbours(ties: TieBreak): string {
  const [words, key] = ties === "name" ? ["по алфавиту", ", key=lambda move: RANK[move[0]]"] : ["по номерам", ""];
  return `def neighbours(node):
    """Соседи ${words}, каждый с ценой самого дешёвого шага в него."""
    cheapest = {}
    for other, cost in moves(node):
        cheapest[other] = min(cost, cheapest.get(other, cost))
    return sorted(cheapest.items()${key})`;
}

const SHOW_COST = `def shown(cost):
    return f"{cost // UNIT}.{cost % UNIT:06}".rstrip("0").rstrip(".")`;

const PATH_COST = `def path_cost(parent):
    node, total = GOAL, 0
    while node != START:
        total += min(cost for other, cost in moves(parent[node]) if other == node)
        node = parent[node]
    return total`;

const BLOCKED = `    if not COST[START] or not COST[GOAL]:
        return "пути нет"
`;

const BREADTH_FIRST = `    g = {START: 0}
    queue = deque([START])
    while queue:
        node = queue.popleft()
        order.append(node)
        if node == GOAL:
            return shown(g[node])
        for other, cost in neighbours(node):
            if other not in g:  # в очередь кладём один раз, при первой встрече
                g[other] = g[node] + cost
                queue.append(other)
    return "пути нет"`;

const DEPTH_FIRST = `    closed = set()
    stack = [(START, 0)]
    while stack:
        node, g = stack.pop()
        if node in closed:
            continue  # устаревшая запись
        closed.add(node)
        order.append(node)
        if node == GOAL:
            return shown(g)
        for other, cost in reversed(neighbours(node)):  # первый сосед ляжет сверху
            if other not in closed:
                stack.append((other, g + cost))
    return "пути нет"`;

function graphLoop(queue: QueueKind, reopen: boolean): string {
  if (queue === "queue") return BREADTH_FIRST;
  if (queue === "stack") return DEPTH_FIRST;
  const limit = `
        if len(order) - len(seen) == ${limits().reexpansions} and node in seen:
            return "достигнут предел"
        seen.add(node)`;
  const isCheaper = "other not in g or g[node] + cost < g[other]";
  return `    g, parent, closed${reopen ? ", seen" : ""} = {START: 0}, {}, set()${reopen ? ", set()" : ""}
    heap = [entry(START, 0)]
    while heap:
        node = heappop(heap)[-1]
        if node in closed:
            continue  # устаревшая запись${reopen ? limit : ""}
        closed.add(node)
        order.append(node)
        if node == GOAL:
            return shown(path_cost(parent))
        for other, cost in moves(node):
            if ${reopen ? isCheaper : `other not in closed and (${isCheaper})`}:
                g[other], parent[other] = g[node] + cost, node${reopen ? "\n                closed.discard(other)  # переоткрытие" : ""}
                heappush(heap, entry(other, g[other]))
    return "пути нет"`;
}

interface TreeQueue {
  first: string;
  pop: string;
  neighbours: string;
  push: string;
}

const TREE_QUEUES: Record<QueueKind, TreeQueue> = {
  heap: {
    first: "[(entry(START, 0), 0, START, 0)]  # при полном равенстве выходит тот путь, что положен раньше",
    pop: "_, _, node, g = heappop(paths)",
    neighbours: "neighbours(node)",
    push: "heappush(paths, (entry(other, g + cost), count, other, g + cost))",
  },
  queue: {
    first: "deque([(START, 0)])",
    pop: "node, g = paths.popleft()",
    neighbours: "neighbours(node)",
    push: "paths.append((other, g + cost))",
  },
  stack: {
    first: "[(START, 0)]",
    pop: "node, g = paths.pop()",
    neighbours: "reversed(neighbours(node))",
    push: "paths.append((other, g + cost))",
  },
};

function treeLoop(queue: QueueKind): string {
  const { first, pop, neighbours, push } = TREE_QUEUES[queue];
  return `    """Запись — это путь; от него нужны только конец и цена. Ничего не закрывается."""
    paths = ${first}
    count = 1
    while paths:
        ${pop}
        order.append(node)
        if node == GOAL:
            return shown(g)
        for other, cost in ${neighbours}:
            ${push}
            count += 1
        if len(order) == ${limits().treeExpansions} or count >= ${limits().treePaths}:
            return "достигнут предел"
    return "пути нет"`;
}
