def find_path(grid, start, goal):
    def priority(cell):
        return g[cell] + 0.5 * (abs(cell[0] - goal[0]) + abs(cell[1] - goal[1]))

    queue, closed = [start], set()
    g, parent = {start: 0}, {}
    while queue:
        cell = min(sorted(queue), key=priority)
        queue.remove(cell)
        closed.add(cell)
        if cell == goal:
            path = [goal]
            while path[-1] != start:
                path.append(parent[path[-1]])
            return path[::-1]
        row, col = cell
        for near in (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col):
            r, c = near
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] and near not in closed:
                new = g[cell] + grid[r][c]
                if near not in g:
                    queue.append(near)
                if near not in g or new < g[near]:
                    g[near], parent[near] = new, cell
    return None
