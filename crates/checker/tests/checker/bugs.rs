//! Wrong programs for the set tasks: each is a right one with a pupil's mistake put in.

use crate::support::{Edits, Python, assert_rows, first_failure, source_of, summary};

/// The program, the mistake, its edits, the fault, the cause if one may be named, and a part of the blamed line.
#[rustfmt::skip]
const BUGS: &[(&str, &str, Edits, &str, &str, &str)] = &[
    ("astar/usual", "roads are forgotten", &[("0.5 * (", "(")], "dearer", "overestimate", "heappush"),
    ("astar/usual", "0.7 of the steps", &[("0.5 * (", "0.7 * (")], "dearer", "overestimate", "heappush"),
    ("astar/usual", "0.6 of the steps", &[("0.5 * (", "0.6 * (")], "dearer", "overestimate", "heappush"),
    ("astar/usual", "squared distance", &[("0.5 * (abs(cell[0] - goal[0]) + abs(cell[1] - goal[1]))", "(cell[0] - goal[0]) ** 2 + (cell[1] - goal[1]) ** 2")], "dearer", "overestimate", "heappush"),
    ("astar/scaled-counter", "a scaled priority overestimates", &[("+ abs(r - goal[0]) + abs(c - goal[1])", "+ 2 * (abs(r - goal[0]) + abs(c - goal[1]))")], "dearer", "overestimate", "heappush"),
    ("astar/open-set", "Euclid with roads", &[("0.5 * math", "math")], "dearer", "overestimate", "open_set.add"),
    ("astar/scanned-nodes", "nodes overestimate", &[("0.5 * (", "(")], "dearer", "overestimate", "open_list.append"),
    ("astar/own-heap", "her own heap overestimates", &[("0.5 * max", "2 * max")], "dearer", "overestimate", "queue.put(near"),
    ("astar/dataclass", "a class overestimates", &[("self.cheapest * (", "(")], "dearer", "overestimate", "heappush"),
    ("astar/usual", "h alone", &[("cost + h(near, goal)", "h(near, goal)")], "dearer", "estimateAlone", "heappush"),
    ("astar/scanned-nodes", "nodes by h alone", &[("child.g + child.h", "child.h")], "dearer", "estimateAlone", "open_list.append"),
    ("astar/stops-on-push", "the parent's f as g", &[("ng = g + ", "ng = f + ")], "dearer", "parentPriority", "heappush"),
    ("astar/usual", "the popped priority as g", &[("_, cell =", "f, cell ="), ("g[cell] + grid", "f + grid")], "dearer", "parentPriority", "heappush"),
    ("astar/priority-queue", "put(cell, priority)", &[("put((0, start))", "put(start, 0)"), ("get()[1]", "get()"), ("put((new_cost + heuristic(nxt, goal), nxt))", "put(nxt, new_cost + heuristic(nxt, goal))")], "dearer", "order", "frontier.put(nxt"),
    ("dijkstra/usual", "the cell before the cost", &[("[(0, start)]", "[(start, 0)]"), ("_, cell =", "cell, _ ="), ("(cost, near))", "(near, cost))")], "dearer", "order", "heappush"),
    ("dijkstra/usual", "a plain queue", &[("heappop(queue)", "queue.pop(0)"), ("heappush(queue, (cost, near))", "queue.append((cost, near))")], "dearer", "order", "queue.pop(0)"),
    ("dijkstra/usual", "the last step alone", &[("(cost, near))", "(grid[near[0]][near[1]], near))")], "dearer", "lastStepAlone", "heappush"),
    ("dijkstra/usual", "steps for costs", &[("grid[near[0]][near[1]]", "1")], "dearer", "stepsForCosts", "heappush"),
    ("astar/usual", "append with heappop", &[("heappush(queue, (cost + h(near, goal), near))", "queue.append((cost + h(near, goal), near))")], "dearer", "notLeast", "heappop"),
    ("bfs/paths-in-queue", "a stack", &[("popleft", "pop")], "dearer", "order", "q.pop()"),
    ("astar/usual", "no improvement", &[("if near not in g or cost < g[near]:", "if near not in g:")], "dearer", "lostImprovement", "heappop"),
    ("astar/usual", "g improves, the queue does not", &[("heappush(queue, (cost + h(near, goal), near))", "if all(near != other for _, other in queue):\n                    heappush(queue, (cost + h(near, goal), near))")], "dearer", "lostImprovement", "heappop"),
    ("astar/scanned-nodes", "a waiting node is skipped", &[(" and child.g >= other.g", "")], "dearer", "lostImprovement", "open_list.pop"),
    ("astar/open-set", "a set is never improved", &[("tentative < g_score.get(near, math.inf)", "near not in g_score")], "dearer", "lostImprovement", "open_set.remove"),
    ("astar/priority-queue", "no path: the goal is looked up", &[("    if goal not in came_from:\n        return None\n", "")], "raised", "goalNeverReached", "came_from[node]"),
    ("bfs/usual", "no path: an empty queue", &[("while queue:", "while True:")], "raised", "emptyQueue", "popleft"),
    ("astar/priority-queue", "no path: a PriorityQueue is always true", &[("not frontier.empty()", "frontier")], "raised", "emptyQueue", "frontier.get"),
    ("bfs/usual", "the width is taken from row 1", &[("len(grid[0])", "len(grid[1])")], "raised", "", ""),
    ("bfs/usual", "no path: an empty list", &[("    return None", "    return []")], "otherValue", "", ""),
    ("astar/usual", "the bounds are swapped", &[("0 <= r < len(grid) and 0 <= c < len(grid[0])", "0 <= r < len(grid[0]) and 0 <= c < len(grid)")], "raised", "onlySquares", ""),
    ("bfs/usual", "one size for both", &[("len(grid[0])", "len(grid)")], "noPathFound", "onlySquares", ""),
    ("bfs/usual", "grid[c][r]", &[("grid[r][c]", "grid[c][r]")], "raised", "readsTransposed", ""),
    ("bfs/usual", "the last row is left out", &[("r < len(grid) ", "r < len(grid) - 1 ")], "noPathFound", "neighbourSkipped", "popleft"),
    ("bfs/usual", "a direction is missing", &[("(row - 1, col), ", "")], "noPathFound", "neighbourSkipped", "popleft"),
    ("bfs/usual", "index −1", &[("0 <= r < len(grid) and 0 <= c < len(grid[0])", "r < len(grid) and c < len(grid[0])")], "raised", "negativeIndex", "grid[r][c]"),
    ("bfs/global-state", "index −1 behind except", &[(" and min(nxt) >= 0", "")], "outside", "negativeIndex", "free = grid"),
    ("astar/scanned-nodes", "continue leaves an inner loop", &[("            if child in closed_list:\n                continue\n", "            for closed in closed_list:\n                if child == closed:\n                    continue\n")], "unfinished", "innerContinue", "continue"),
    ("astar/scanned-nodes", "nothing is closed", &[("            if child in closed_list:\n                continue\n", "")], "unfinished", "nothingClosed", "open_list.append"),
    ("bfs/paths-in-queue", "nothing is seen", &[("                seen.add((nr, nc))\n", "")], "unfinished", "nothingClosed", "q.append"),
    ("astar/open-set", "the start gets a parent", &[("g_score = {start: 0}", "g_score = {}"), ("g_score[current] +", "g_score.get(current, 0) +")], "unfinished", "parentsLoop", "came_from[near]"),
    ("astar/stops-on-push", "start equals goal", &[("    if start == goal:\n        return [start]\n", "")], "noPathFound", "startIsGoal", ""),
    ("astar/scanned-nodes", "objects are compared on a tie", &[("[Node(None, start)]", "[(0, Node(None, start))]"), ("        index = 0\n        for i, item in enumerate(open_list):\n            if item.f < open_list[index].f:\n                index = i\n", "        import heapq\n"), ("open_list.pop(index)", "heapq.heappop(open_list)[1]"), ("for other in open_list", "for _, other in open_list"), ("open_list.append(child)", "heapq.heappush(open_list, (child.f, child))")], "raised", "objectsCompared", "heapq.heap"),
    ("dijkstra/usual", "the parent is always overwritten", &[("if near not in g or cost < g[near]:", "if near not in g or g[near] > g[cell]:\n                parent[near] = cell\n            if near not in g or cost < g[near]:")], "dearer", "pathRebuilt", ""),
    ("bfs/usual", "a reversed path", &[("path[::-1]", "path")], "reversed", "", ""),
    ("bfs/usual", "the start is left out", &[("path[::-1]", "path[-2::-1]")], "otherStart", "", ""),
    ("bfs/usual", "mountains are ignored", &[(" and grid[r][c] != 0", "")], "mountain", "", ""),
    ("bfs/usual", "diagonal moves", &[("(row - 1, col), ", "(row - 1, col), (row + 1, col + 1), ")], "jump", "", ""),
    ("dijkstra/usual", "a cost for a path", &[("path_to(goal, parent)", "g[goal]")], "otherValue", "", ""),
    ("reopen/usual", "closed for good", &[("    while queue:", "    closed = set()\n    while queue:"), ("        if spent > g[vertex]:\n            continue  # запись устарела: есть путь дешевле\n", "        if vertex in closed:\n            continue\n        closed.add(vertex)\n")], "dearer", "notReopened", "heappop"),
    ("reopen/lists", "lists never reopen", &[("closed.remove(u)", "continue")], "dearer", "notReopened", "opened.remove"),
    ("reopen/usual", "it stops at sight of the goal", &[("            cost = spent", "            if near == goal:\n                return path + [near]\n            cost = spent")], "dearer", "stopsAtSight", ""),
    ("reopen/usual", "a doubled h", &[("cost + h[near]", "cost + 2 * h[near]")], "dearer", "overestimate", "heappush"),
    ("heap/usual", "the parent is i // 2", &[("heap[(i - 1) // 2]", "heap[i // 2]"), ("parent = (i - 1) // 2", "parent = i // 2")], "heapRule", "", ""),
    ("heap/usual", "the right child is ignored", &[("child += 1", "pass")], "heapRule", "", ""),
    ("heap/usual", "the last item", &[("    if heap:\n    ", "")], "raised", "", "heap[0] = last"),
    ("heap/usual", "equal items are dropped", &[("    heap.append(x)", "    if x in heap:\n        return\n    heap.append(x)")], "otherItems", "", ""),
    ("labels/usual", "corners join", &[("(row - 1, col), ", "(row - 1, col), (row + 1, col + 1), (row + 1, col - 1), (row - 1, col + 1), (row - 1, col - 1), ")], "merged", "joinsCorners", ""),
    ("labels/union-find", "the ends of rows touch", &[("v % cols and ", "v and ")], "merged", "joinsRowEnds", ""),
    ("labels/recursive", "index −1 in a fill", &[("0 <= i < len(grid) and 0 <= j", "i < len(grid) and j")], "merged", "joinsEdges", ""),
    ("labels/usual", "index −1 in a stack", &[("0 <= r < len(grid) and 0 <= c < len(grid[0])", "r < len(grid) and c < len(grid[0])")], "merged", "joinsEdges", ""),
    ("labels/usual", "one number for all", &[("count += 1", "pass")], "merged", "", ""),
    ("astar/usual", "the estimate is to the start", &[("h(near, goal), near", "3 * h(near, start), near")], "dearer", "takenEarly", ""),
    ("dijkstra/usual", "the dearest first", &[("(cost, near))", "(-cost, near))")], "dearer", "takenEarly", ""),
    ("dijkstra/flat-entries", "only meadows are open", &[("== 0", "!= 1")], "dearer", "neighbourSkipped", ""),
    ("bfs/usual", "the return is inside the loop", &[("    return None", "        return None")], "noPathFound", "", ""),
    ("labels/recursive", "only down and right", &[(", (0, -1), (-1, 0)", "")], "split", "", ""),
    ("astar/packed-keys", "packed keys count steps twice", &[("h(u)) *", "2 * h(u)) *")], "dearer", "overestimate", "heappush"),
    ("astar/packed-keys", "roads become walls, so h is not alone to blame", &[("int(2 * x)", "int(1 * x)")], "dearer", "takenEarly", ""),
    ("astar/packed-keys", "packed keys by h alone", &[("(new + h(u))", "h(u)")], "dearer", "estimateAlone", "heappush"),
    ("astar/chosen-by-key", "a key that overestimates", &[("0.5 * (", "(")], "dearer", "overestimate", "queue.append"),
    ("astar/chosen-by-key", "a key without g", &[("g[cell] + 0.5", "0.5")], "dearer", "estimateAlone", "queue.append"),
    ("dijkstra/numbered-cells", "numbered cells in a plain queue", &[("heapq.heappop(heap)", "heap.pop(0)"), ("heapq.heappush(heap, ", "heap.append(")], "dearer", "order", "heap.pop(0)"),
    ("dijkstra/numbered-cells", "equal priorities are no order by cells", &[("d + cost[u]", "d * cost[u]")], "dearer", "", ""),
    ("dijkstra/numbered-cells", "numbered cells count steps", &[("d + cost[u]", "d + 1")], "dearer", "stepsForCosts", "heappush"),
];

#[test]
fn each_bug_gets_its_fault_and_cause_on_a_small_test() {
    let mut python = Python::start();
    assert_rows(BUGS.iter().map(|&(of, name, edits, fault, cause, line)| {
        let source = source_of(of, edits);
        let report = python.check(of.split('/').next().unwrap(), &source);
        let blamed = report["line"].as_u64().and_then(|line| source.lines().nth(line as usize - 1)).unwrap_or_default();
        let rows = first_failure(&report)["input"]["grid"].as_array().cloned().unwrap_or_default();
        let cells: usize = rows.iter().filter_map(|row| Some(row.as_array()?.len())).sum();
        let found = format!(
            "{} / {} / small: {}",
            summary(&report),
            if blamed.contains(line) { line } else { blamed },
            cells <= 30
        );
        (name.to_string(), found, format!("{} / {line} / small: true", format!("wrong {fault} {cause}").trim_end()))
    }));
}
