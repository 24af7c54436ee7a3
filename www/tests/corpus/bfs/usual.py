from collections import deque


def neighbours(grid, cell):
    """Соседние клетки, в которые можно шагнуть."""
    row, col = cell
    found = []
    for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] != 0:
            found.append((r, c))
    return found


def path_to(cell, parent):
    """Путь от старта до клетки. У старта parent равен None."""
    path = []
    while cell is not None:
        path.append(cell)
        cell = parent[cell]
    return path[::-1]


def find_path(grid, start, goal):
    queue = deque([start])
    parent = {start: None}
    while queue:
        cell = queue.popleft()
        if cell == goal:
            return path_to(goal, parent)
        for near in neighbours(grid, cell):
            if near not in parent:
                parent[near] = cell
                queue.append(near)
    return None
