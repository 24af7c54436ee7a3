// Wrong programs: each is a right one with a pupil's mistake put in.

import type { ProgramCause, ProgramFault } from "astar-wasm";

export interface Bug {
  name: string;
  /** A file of the corpus, or `<task>/solution`. */
  of: string;
  edits: [before: string, after: string][];
  fault: ProgramFault["kind"];
  /** Absent where no cause may be named. */
  cause?: ProgramCause["kind"];
  /** A part of the line that is blamed. */
  line?: string;
}

const PUSH = "heappush(queue, (cost + h(near, goal), near))";
const MANHATTAN = "0.5 * (abs(cell[0] - goal[0]) + abs(cell[1] - goal[1]))";
const IMPROVES = "if near not in g or cost < g[near]:";
const INSIDE = "0 <= r < len(grid) and 0 <= c < len(grid[0])";
const CLOSED = "            if child in closed_list:\n                continue\n";

function bug(
  of: string,
  name: string,
  edits: Bug["edits"],
  fault: Bug["fault"],
  cause?: Bug["cause"],
  line?: string,
): Bug {
  return { of, name, edits, fault, cause, line };
}

// biome-ignore format: a row for each bug
export const BUGS: Bug[] = [
  bug("astar/solution", "roads are forgotten", [["0.5 * (", "("]], "dearer", "overestimate", "heappush"),
  bug("astar/solution", "0.7 of the steps", [["0.5 * (", "0.7 * ("]], "dearer", "overestimate", "heappush"),
  bug("astar/solution", "0.6 of the steps", [["0.5 * (", "0.6 * ("]], "dearer", "overestimate", "heappush"),
  bug("astar/solution", "squared distance", [[MANHATTAN, "(cell[0] - goal[0]) ** 2 + (cell[1] - goal[1]) ** 2"]], "dearer", "overestimate", "heappush"),
  bug("astar/scaled-counter", "a scaled priority overestimates", [["+ abs(r - goal[0]) + abs(c - goal[1])", "+ 2 * (abs(r - goal[0]) + abs(c - goal[1]))"]], "dearer", "overestimate", "heappush"),
  bug("astar/open-set", "Euclid with roads", [["0.5 * math", "math"]], "dearer", "overestimate", "open_set.add"),
  bug("astar/scanned-nodes", "nodes overestimate", [["0.5 * (", "("]], "dearer", "overestimate", "open_list.append"),
  bug("astar/own-heap", "her own heap overestimates", [["0.5 * max", "2 * max"]], "dearer", "overestimate", "queue.put(near"),
  bug("astar/dataclass", "a class overestimates", [["self.cheapest * (", "("]], "dearer", "overestimate", "heappush"),
  bug("astar/solution", "h alone", [["cost + h(near, goal)", "h(near, goal)"]], "dearer", "estimateAlone", "heappush"),
  bug("astar/scanned-nodes", "nodes by h alone", [["child.g + child.h", "child.h"]], "dearer", "estimateAlone", "open_list.append"),
  bug("astar/stops-on-push", "the parent's f as g", [["ng = g + ", "ng = f + "]], "dearer", "parentPriority", "heappush"),
  bug("astar/solution", "the popped priority as g", [["_, cell =", "f, cell ="], ["g[cell] + grid", "f + grid"]], "dearer", "parentPriority", "heappush"),
  bug("astar/priority-queue", "put(cell, priority)", [["put((0, start))", "put(start, 0)"], ["get()[1]", "get()"], ["put((new_cost + heuristic(nxt, goal), nxt))", "put(nxt, new_cost + heuristic(nxt, goal))"]], "dearer", "order", "frontier.put(nxt"),
  bug("dijkstra/solution", "the cell before the cost", [["[(0, start)]", "[(start, 0)]"], ["_, cell =", "cell, _ ="], ["(cost, near))", "(near, cost))"]], "dearer", "order", "heappush"),
  bug("dijkstra/solution", "a plain queue", [["heappop(queue)", "queue.pop(0)"], ["heappush(queue, (cost, near))", "queue.append((cost, near))"]], "dearer", "order", "queue.pop(0)"),
  bug("dijkstra/solution", "the last step alone", [["(cost, near))", "(grid[near[0]][near[1]], near))"]], "dearer", "lastStepAlone", "heappush"),
  bug("dijkstra/solution", "steps for costs", [["grid[near[0]][near[1]]", "1"]], "dearer", "stepsForCosts", "heappush"),
  bug("astar/solution", "append with heappop", [[PUSH, "queue.append((cost + h(near, goal), near))"]], "dearer", "notLeast", "heappop"),
  bug("bfs/paths-in-queue", "a stack", [["popleft", "pop"]], "dearer", "order", "q.pop()"),
  bug("astar/solution", "no improvement", [[IMPROVES, "if near not in g:"]], "dearer", "lostImprovement", "heappop"),
  bug("astar/solution", "g improves, the queue does not", [[PUSH, `if all(near != other for _, other in queue):\n                    ${PUSH}`]], "dearer", "lostImprovement", "heappop"),
  bug("astar/scanned-nodes", "a waiting node is skipped", [[" and child.g >= other.g", ""]], "dearer", "lostImprovement", "open_list.pop"),
  bug("astar/open-set", "a set is never improved", [["tentative < g_score.get(near, math.inf)", "near not in g_score"]], "dearer", "lostImprovement", "open_set.remove"),
  bug("astar/priority-queue", "no path: the goal is looked up", [["    if goal not in came_from:\n        return None\n", ""]], "raised", "goalNeverReached", "came_from[node]"),
  bug("bfs/solution", "no path: an empty queue", [["while queue:", "while True:"]], "raised", "emptyQueue", "popleft"),
  bug("astar/priority-queue", "no path: a PriorityQueue is always true", [["not frontier.empty()", "frontier"]], "raised", "emptyQueue", "frontier.get"),
  bug("bfs/solution", "the width is taken from row 1", [["len(grid[0])", "len(grid[1])"]], "raised"),
  bug("bfs/solution", "no path: an empty list", [["    return None", "    return []"]], "otherValue"),
  bug("astar/solution", "the bounds are swapped", [[INSIDE, "0 <= r < len(grid[0]) and 0 <= c < len(grid)"]], "raised", "onlySquares"),
  bug("bfs/solution", "one size for both", [["len(grid[0])", "len(grid)"]], "noPathFound", "onlySquares"),
  bug("bfs/solution", "grid[c][r]", [["grid[r][c]", "grid[c][r]"]], "raised", "readsTransposed"),
  bug("bfs/solution", "the last row is left out", [["r < len(grid) ", "r < len(grid) - 1 "]], "noPathFound", "neighbourSkipped", "popleft"),
  bug("bfs/solution", "a direction is missing", [["(row - 1, col), ", ""]], "noPathFound", "neighbourSkipped", "popleft"),
  bug("bfs/solution", "index −1", [[INSIDE, "r < len(grid) and c < len(grid[0])"]], "raised", "negativeIndex", "grid[r][c]"),
  bug("bfs/global-state", "index −1 behind except", [[" and min(nxt) >= 0", ""]], "outside", "negativeIndex", "free = grid"),
  bug("astar/scanned-nodes", "continue leaves an inner loop", [[CLOSED, "            for closed in closed_list:\n                if child == closed:\n                    continue\n"]], "unfinished", "innerContinue", "continue"),
  bug("astar/scanned-nodes", "nothing is closed", [[CLOSED, ""]], "unfinished", "nothingClosed", "open_list.append"),
  bug("bfs/paths-in-queue", "nothing is seen", [["                seen.add((nr, nc))\n", ""]], "unfinished", "nothingClosed", "q.append"),
  bug("astar/open-set", "the start gets a parent", [["g_score = {start: 0}", "g_score = {}"], ["g_score[current] +", "g_score.get(current, 0) +"]], "unfinished", "parentsLoop", "came_from[near]"),
  bug("astar/stops-on-push", "start equals goal", [["    if start == goal:\n        return [start]\n", ""]], "noPathFound", "startIsGoal"),
  bug("astar/scanned-nodes", "objects are compared on a tie", [["[Node(None, start)]", "[(0, Node(None, start))]"], ["        index = 0\n        for i, item in enumerate(open_list):\n            if item.f < open_list[index].f:\n                index = i\n", "        import heapq\n"], ["open_list.pop(index)", "heapq.heappop(open_list)[1]"], ["for other in open_list", "for _, other in open_list"], ["open_list.append(child)", "heapq.heappush(open_list, (child.f, child))"]], "raised", "objectsCompared", "heapq.heap"),
  bug("dijkstra/solution", "the parent is always overwritten", [[IMPROVES, `if near not in g or g[near] > g[cell]:\n                parent[near] = cell\n            ${IMPROVES}`]], "dearer", "pathRebuilt"),
  bug("bfs/solution", "a reversed path", [["path[::-1]", "path"]], "reversed"),
  bug("bfs/solution", "the start is left out", [["path[::-1]", "path[-2::-1]"]], "otherStart"),
  bug("bfs/solution", "mountains are ignored", [[" and grid[r][c] != 0", ""]], "mountain"),
  bug("bfs/solution", "diagonal moves", [["(row - 1, col), ", "(row - 1, col), (row + 1, col + 1), "]], "jump"),
  bug("dijkstra/solution", "a cost for a path", [["path_to(goal, parent)", "g[goal]"]], "otherValue"),
  bug("reopen/solution", "closed for good", [["    while queue:", "    closed = set()\n    while queue:"], ["        if spent > g[vertex]:\n            continue  # запись устарела: есть путь дешевле\n", "        if vertex in closed:\n            continue\n        closed.add(vertex)\n"]], "dearer", "notReopened", "heappop"),
  bug("reopen/lists", "lists never reopen", [["closed.remove(u)", "continue"]], "dearer", "notReopened", "opened.remove"),
  bug("reopen/solution", "it stops at sight of the goal", [["            cost = spent", "            if near == goal:\n                return path + [near]\n            cost = spent"]], "dearer", "stopsAtSight"),
  bug("reopen/solution", "a doubled h", [["cost + h[near]", "cost + 2 * h[near]"]], "dearer", "overestimate", "heappush"),
  bug("heap/solution", "the parent is i // 2", [["heap[(i - 1) // 2]", "heap[i // 2]"], ["parent = (i - 1) // 2", "parent = i // 2"]], "heapRule"),
  bug("heap/solution", "the right child is ignored", [["child += 1", "pass"]], "heapRule"),
  bug("heap/solution", "the last item", [["    if heap:\n    ", ""]], "raised", undefined, "heap[0] = last"),
  bug("heap/solution", "equal items are dropped", [["    heap.append(x)", "    if x in heap:\n        return\n    heap.append(x)"]], "otherItems"),
  bug("labels/solution", "corners join", [["(row - 1, col), ", "(row - 1, col), (row + 1, col + 1), (row + 1, col - 1), (row - 1, col + 1), (row - 1, col - 1), "]], "merged", "joinsCorners"),
  bug("labels/union-find", "the ends of rows touch", [["v % cols and ", "v and "]], "merged", "joinsRowEnds"),
  bug("labels/recursive", "index −1 in a fill", [["0 <= i < len(grid) and 0 <= j", "i < len(grid) and j"]], "merged", "joinsEdges"),
  bug("labels/solution", "index −1 in a stack", [[INSIDE, "r < len(grid) and c < len(grid[0])"]], "merged", "joinsEdges"),
  bug("labels/solution", "one number for all", [["count += 1", "pass"]], "merged"),
  bug("astar/solution", "the estimate is to the start", [["h(near, goal), near", "3 * h(near, start), near"]], "dearer", "takenEarly"),
  bug("dijkstra/solution", "the dearest first", [["(cost, near))", "(-cost, near))"]], "dearer", "takenEarly"),
  bug("dijkstra/flat-entries", "only meadows are open", [["== 0", "!= 1"]], "dearer", "neighbourSkipped"),
  bug("bfs/solution", "the return is inside the loop", [["    return None", "        return None"]], "noPathFound"),
  bug("labels/recursive", "only down and right", [[", (0, -1), (-1, 0)", ""]], "split"),
];
