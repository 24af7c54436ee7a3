from queue import PriorityQueue

def heuristic(a, b):
    return (abs(a[0] - b[0]) + abs(a[1] - b[1])) / 2

def find_path(grid, start, goal):
    frontier = PriorityQueue()
    frontier.put((0, start))
    came_from = {start: None}
    cost_so_far = {start: 0}
    while not frontier.empty():
        current = frontier.get()[1]
        if current == goal:
            break
        for dr, dc in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            r, c = nxt = (current[0] + dr, current[1] + dc)
            if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] == 0:
                continue
            new_cost = cost_so_far[current] + grid[r][c]
            if nxt not in cost_so_far or new_cost < cost_so_far[nxt]:
                cost_so_far[nxt] = new_cost
                frontier.put((new_cost + heuristic(nxt, goal), nxt))
                came_from[nxt] = current
    if goal not in came_from:
        return None
    path, node = [], goal
    while node is not None:
        path.append(node)
        node = came_from[node]
    return list(reversed(path))
