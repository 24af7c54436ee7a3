def labels(grid):
    rows, cols = len(grid), len(grid[0])
    flat = [cost for row in grid for cost in row]
    boss = list(range(rows * cols))

    def find(v):
        while boss[v] != v:
            v = boss[v]
        return v

    for v in range(rows * cols):
        if flat[v] and v % cols and flat[v - 1]:
            boss[find(v)] = find(v - 1)
        if flat[v] and v >= cols and flat[v - cols]:
            boss[find(v)] = find(v - cols)
    return [[find(r * cols + c) if grid[r][c] else -1 for c in range(cols)] for r in range(rows)]
