import math

def find_path(grid, start, goal):
    def h(cell):
        return 0.5 * math.dist(cell, goal)

    open_set = {start}
    came_from = {}
    g_score = {start: 0}
    f_score = {start: h(start)}
    while open_set:
        current = min(open_set, key=lambda cell: f_score[cell])
        print("смотрю", current, g_score)
        if current == goal:
            path = [current]
            while current in came_from:
                current = came_from[current]
                path.append(current)
            path.reverse()
            return path
        open_set.remove(current)
        row, col = current
        for near in (row, col + 1), (row, col - 1), (row + 1, col), (row - 1, col):
            if 0 <= near[0] < len(grid) and 0 <= near[1] < len(grid[0]) and grid[near[0]][near[1]] > 0:
                tentative = g_score[current] + grid[near[0]][near[1]]
                if tentative < g_score.get(near, math.inf):
                    came_from[near] = current
                    g_score[near] = tentative
                    f_score[near] = tentative + h(near)
                    open_set.add(near)
    return None
