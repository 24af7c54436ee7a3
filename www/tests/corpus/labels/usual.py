def fill(grid, label, start, number):
    label[start[0]][start[1]] = number
    stack = [start]
    while stack:
        row, col = stack.pop()
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            inside = 0 <= r < len(grid) and 0 <= c < len(grid[0])
            if inside and grid[r][c] != 0 and label[r][c] == -1:
                label[r][c] = number
                stack.append((r, c))


def labels(grid):
    rows, cols = len(grid), len(grid[0])
    label = [[-1] * cols for _ in range(rows)]
    count = 0
    for row in range(rows):
        for col in range(cols):
            if grid[row][col] != 0 and label[row][col] == -1:
                fill(grid, label, (row, col), count)
                count += 1
    return label
