import { type GraphData, pythonEstimate } from "astar-wasm";
import { PLAIN_SEARCH, type SearchSettings, type Work } from "../../../works/work";
import type { WorkEditor } from "../state/editor";

/** A program that does one of the work's searches with the engine's arithmetic, and so prints the same numbers. */
export function writePython({ work, map, graph }: WorkEditor, index: number): string {
  const search = work.searches[index] ?? PLAIN_SEARCH;
  const body = `${graph ? graphPart(graph) : mapPart({ ...work, text: map?.text() ?? "" }, search)}\n\n${searchPart(search, !graph)}`;
  const imports = ["floor", "isqrt", "pow", "sqrt"].filter((name) =>
    new RegExp(`[ (-]${name}\\(`).test(graph ? "" : body),
  );
  return `"""A* из лаборатории «Честный путь». Нужен Python 3.8 или новее."""
from heapq import heappop, heappush
${imports.length > 0 ? `from math import ${imports.join(", ")}\n` : ""}
# Цены хранятся целыми, в миллионных долях: в дробях 0.1 + 0.7 не равно 0.8.
UNIT = 1_000_000
WEIGHT = ${Math.round(search.weight * 100)}  # вес эвристики, в сотых

${body}`;
}

function graphPart({ vertices, edges, start = 0, goal = 0 }: GraphData): string {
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


def h(node):
    return round(H[NAMES[node]] * UNIT)
`;
}

function mapPart({ text, start, goal, diagonal, landmarks }: Work, { heuristic }: SearchSettings): string {
  const rows = text.split("\n");
  const isTable = /\d/.test(text);
  const estimate = pythonEstimate(heuristic);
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
${estimate.startsWith("exact") ? EXACT : ""}${landmarks.length > 0 ? landmarkPart(landmarks) : ""}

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

function searchPart({ tieBreak, reopen }: SearchSettings, isMap: boolean): string {
  const blocked = `
    if not COST[START] or not COST[GOAL]:
        return "пути нет", 0`;
  const limit = `
        if expanded - len(seen) == 1_000_000 and node in seen:
            return "достигнут предел повторных раскрытий", expanded
        seen.add(node)`;
  const [key, order] =
    tieBreak === "deeper" ? ["-g, node", "большее g, затем меньший номер"] : ["node", "меньший номер"];
  return `def entry(node, g):
    """Запись кучи: первым выходит меньшее f, при равных f — ${order}."""
    return 100 * g + WEIGHT * h(node), ${key}


def path_cost(parent):
    node, total = GOAL, 0
    while node != START:
        total += min(cost for other, cost in moves(parent[node]) if other == node)
        node = parent[node]
    return f"{total // UNIT}.{total % UNIT:06}".rstrip("0").rstrip(".")


def search():${isMap ? blocked : ""}
    g, parent, closed${reopen ? ", seen" : ""} = {START: 0}, {}, set()${reopen ? ", set()" : ""}
    heap = [entry(START, 0)]
    expanded = 0
    while heap:
        node = heappop(heap)[-1]
        if node in closed:
            continue  # устаревшая запись${reopen ? limit : ""}
        closed.add(node)
        expanded += 1
        if node == GOAL:
            return path_cost(parent), expanded
        for other, cost in moves(node):
            if ${reopen ? "other not in g or g[node] + cost < g[other]" : "other not in closed and (other not in g or g[node] + cost < g[other])"}:
                g[other], parent[other] = g[node] + cost, node${reopen ? "\n                closed.discard(other)  # переоткрытие" : ""}
                heappush(heap, entry(other, g[other]))
    return "пути нет", expanded


answer, expansions = search()
print("Цена пути:", answer)
print("Раскрытий:", expansions)
`;
}
