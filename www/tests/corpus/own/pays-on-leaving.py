import heapq
def dj(grid, start, goal):
    q = [(0, start, [start])]; seen = set()
    while q:
        d, (r, c), p = heapq.heappop(q)
        if (r, c) == goal: return p, d
        if (r, c) in seen: continue
        seen.add((r, c))
        for a, b in (r+1,c),(r-1,c),(r,c+1),(r,c-1):
            if 0 <= a < len(grid) and 0 <= b < len(grid[0]) and grid[a][b] != -1:
                heapq.heappush(q, (d + grid[r][c], (a, b), p + [(a, b)]))
    return None, None
print(dj([[1, 5, 1, 2], [2, -1, 1, 1], [1, 1, 3, 1]], (0, 0), (2, 3)))
