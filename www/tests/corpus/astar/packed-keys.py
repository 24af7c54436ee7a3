from heapq import heappop, heappush

BASE = 1000


def find_path(grid, start, goal):
    rows, cols = len(grid), len(grid[0])
    cost = [int(2 * x) for row in grid for x in row]
    s, t = start[0] * cols + start[1], goal[0] * cols + goal[1]

    def h(v):
        return abs(v % cols - t % cols) + abs(v // cols - t // cols)

    g, parent, closed, heap = {s: 0}, {}, set(), [s]
    while heap:
        v = heappop(heap) % BASE
        if v in closed:
            continue
        closed.add(v)
        if v == t:
            path = [t]
            while path[-1] != s:
                path.append(parent[path[-1]])
            return [divmod(v, cols) for v in path[::-1]]
        r, c = divmod(v, cols)
        for ok, u in (r > 0, v - cols), (r < rows - 1, v + cols), (c > 0, v - 1), (c < cols - 1, v + 1):
            if ok and cost[u] and u not in closed:
                new = g[v] + cost[u]
                if u not in g or new < g[u]:
                    g[u], parent[u] = new, v
                    heappush(heap, (new + h(u)) * BASE + u)
    return None
