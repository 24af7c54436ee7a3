from heapq import heappop, heappush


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


def h(cell, goal):
    """Шагов не меньше, чем по пустой карте, и каждый не дешевле дороги."""
    return 0.5 * (abs(cell[0] - goal[0]) + abs(cell[1] - goal[1]))


def find_path(grid, start, goal):
    g = {start: 0}
    parent = {start: None}
    queue = [(h(start, goal), start)]
    while queue:
        _, cell = heappop(queue)
        if cell == goal:
            return path_to(goal, parent)
        for near in neighbours(grid, cell):
            cost = g[cell] + grid[near[0]][near[1]]
            if near not in g or cost < g[near]:
                g[near] = cost
                parent[near] = cell
                heappush(queue, (cost + h(near, goal), near))
    return None
