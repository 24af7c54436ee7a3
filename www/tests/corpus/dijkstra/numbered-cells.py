import heapq


def find_path(grid, start, goal):
    m = len(grid[0])
    cost = [x for row in grid for x in row]
    s, t = start[0] * m + start[1], goal[0] * m + goal[1]
    dist, prev, heap = {s: 0}, {s: None}, [(0, s)]
    while heap:
        d, v = heapq.heappop(heap)
        if v == t:
            path = []
            while v is not None:
                path.append(divmod(v, m))
                v = prev[v]
            return path[::-1]
        near = [v - m, v + m] + [v - 1] * (v % m > 0) + [v + 1] * (v % m < m - 1)
        for u in near:
            if 0 <= u < len(cost) and cost[u] > 0:
                nd = d + cost[u]
                if u not in dist or nd < dist[u]:
                    dist[u], prev[u] = nd, v
                    heapq.heappush(heap, (nd, u))
    return None
