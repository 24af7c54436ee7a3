// The part of an exported program that holds the map or the graph: `moves`, `START`, `GOAL`, and `h` if it is used.

import { type GraphData, pythonEstimate } from "astar-wasm";
import type { Work } from "../../../works/work";

export function graphPart({ vertices, edges, start = 0, goal = 0 }: GraphData, usesH: boolean): string {
  // A JSON string is a Python string too.
  const name = (node: number): string => JSON.stringify(vertices[node]?.name);
  return `H = {
${vertices.map(({ h }, node) => `    ${name(node)}: ${h},\n`).join("")}}
EDGES = [
${edges.map(({ from, to, weight }) => `    (${name(from)}, ${name(to)}, ${weight}),\n`).join("")}]

NAMES = list(H)  # номер вершины — её место в этом списке
START, GOAL = NAMES.index(${name(start)}), NAMES.index(${name(goal)})
MOVES = [[] for _ in NAMES]
for source, target, weight in EDGES:
    MOVES[NAMES.index(source)].append((NAMES.index(target), round(weight * UNIT)))


def moves(node):
    return MOVES[node]
${usesH ? GRAPH_ESTIMATE : ""}`;
}

const GRAPH_ESTIMATE = `

def h(node):
    return round(H[NAMES[node]] * UNIT)
`;

export function mapPart({ text, start, goal, diagonal }: Work): string {
  const rows = text.split("\n");
  const isTable = /\d/.test(text);
  const straight = "(-1, 0), (0, -1), (0, 1), (1, 0)";
  return `MAP = [${isTable ? "  # цены клеток, 0 — гора" : ""}
${rows.map((row) => `    ${isTable ? `[${row.replaceAll(" ", ", ")}]` : `"${row}"`},\n`).join("")}]
${isTable ? "" : 'PRICES = {".": 1, "f": 3, "s": 5, "r": 0.5, "#": 0}  # 0 — гора\n'}START, GOAL = ${start}, ${goal}  # номер клетки: строка * COLS + столбец
DIRECTIONS = [${straight}${diagonal ? ", (-1, -1), (-1, 1), (1, -1), (1, 1)" : ""}]

ROWS, COLS = len(MAP), len(MAP[0])
COST = [round(${isTable ? "cell" : "PRICES[cell]"} * UNIT) for row in MAP for cell in row]


def moves(cell):
    """Соседи клетки и цена шага в каждого."""
    row, col = divmod(cell, COLS)
    for down, right in DIRECTIONS:
        other = cell + down * COLS + right
        if 0 <= row + down < ROWS and 0 <= col + right < COLS and COST[other]:
${diagonal ? DIAGONAL_MOVE : "            yield other, COST[other]"}
`;
}

export function mapEstimate(heuristic: string, landmarks: readonly number[]): string {
  const estimate = pythonEstimate(heuristic);
  return `${estimate.startsWith("exact") ? EXACT : ""}${landmarks.length > 0 ? landmarkPart(landmarks) : ""}

def h(cell):
    # ${heuristic.replace(/[\s\p{C}]+/gu, " ").trim()}
    dx = abs(cell % COLS - GOAL % COLS)
    dy = abs(cell // COLS - GOAL // COLS)
    return ${landmarks.length > 0 ? `max(${estimate}, landmark_bound(cell))` : estimate}
`;
}

const DIAGONAL_MOVE = `            if down == 0 or right == 0:
                yield other, COST[other]
            elif COST[cell + down * COLS] and COST[cell + right]:  # углы не срезаем
                yield other, isqrt(2 * COST[other] ** 2) + 1  # цена * √2, округлённая вверх`;

const EXACT = `

def exact(value):
    """В миллионных долях; половина округляется от нуля."""
    size = floor(abs(value) * UNIT + 0.5)
    return size if value >= 0 else -size
`;

function landmarkPart(landmarks: readonly number[]): string {
  return `

def distances(landmark, backward):
    """Дейкстра: расстояния от ориентира до всех клеток или от всех клеток до него."""
    known = {}
    heap = [(0, landmark)] if COST[landmark] else []
    while heap:
        distance, cell = heappop(heap)
        if cell not in known:
            known[cell] = distance
            for other, cost in moves(cell):
                heappush(heap, (distance + (dict(moves(other))[cell] if backward else cost), other))
    return known


TABLES = [(distances(cell, False), distances(cell, True)) for cell in [${landmarks.join(", ")}]]


def landmark_bound(cell):
    bound = 0
    for there, back in TABLES:
        if cell in there and GOAL in there:
            bound = max(bound, there[GOAL] - there[cell], back[cell] - back[GOAL])
    return bound
`;
}
