def labels(grid):
    res = [[-1 if x == 0 else None for x in row] for row in grid]

    def fill(i, j, k):
        if 0 <= i < len(grid) and 0 <= j < len(grid[0]) and res[i][j] is None:
            res[i][j] = k
            for di, dj in (0, 1), (1, 0), (0, -1), (-1, 0):
                fill(i + di, j + dj, k)

    for i in range(len(grid)):
        for j in range(len(grid[0])):
            fill(i, j, 100 * i + j)
    return res
