import heapq

def find_path(grid, start, goal):
    if start == goal:
        return [start]
    best = {start: 0}
    heap = [(0, 0, start, [start])]
    while heap:
        f, g, (r, c), path = heapq.heappop(heap)
        for nr, nc in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= nr < len(grid) and 0 <= nc < len(grid[0]) and grid[nr][nc]:
                if (nr, nc) == goal:
                    return path + [goal]
                ng = g + grid[nr][nc]
                if ng < best.get((nr, nc), 1e9):
                    best[nr, nc] = ng
                    heapq.heappush(heap, (ng + (abs(nr - goal[0]) + abs(nc - goal[1])) * 0.5, ng, (nr, nc), path + [(nr, nc)]))
    return None
