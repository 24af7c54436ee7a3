def find_path(grid, start, goal):
    cells = [(r, c) for r in range(len(grid)) for c in range(len(grid[0])) if grid[r][c]]
    best = {start: (0, [start])}
    for _ in cells:
        for r, c in cells:
            for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if near in best:
                    cost = best[near][0] + grid[r][c]
                    if (r, c) not in best or cost < best[r, c][0]:
                        best[r, c] = (cost, best[near][1] + [(r, c)])
    return best[goal][1] if goal in best else None
