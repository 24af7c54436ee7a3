import heapq, itertools

def find_path(grid, start, goal):
    tick = itertools.count()
    g, parent = {start: 0}, {start: None}
    heap = [(100, 0, start)]
    closed = set()
    while heap:
        _, _, cell = heapq.heappop(heap)
        if cell == goal:
            path = []
            while cell:
                path.append(list(cell))
                cell = parent[cell]
            return path[::-1]
        if cell in closed:
            continue
        closed.add(cell)
        for r, c in (cell[0], cell[1] - 1), (cell[0] + 1, cell[1]), (cell[0], cell[1] + 1), (cell[0] - 1, cell[1]):
            if r < 0 or c < 0 or r >= len(grid) or c >= len(grid[0]) or not grid[r][c]:
                continue
            doubled = g[cell] + int(2 * grid[r][c])
            if doubled < g.get((r, c), 10**9):
                g[r, c], parent[r, c] = doubled, cell
                heapq.heappush(heap, (100 + doubled + abs(r - goal[0]) + abs(c - goal[1]), -next(tick), (r, c)))
