from heapq import *

def find_path(grid, start, goal):
    heap, seen = [(0, [start])], {start}
    while heap:
        cost, path = heappop(heap)
        r, c = path[-1]
        if (r, c) == goal:
            return tuple(path)
        for cell in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if cell not in seen and 0 <= cell[0] < len(grid) and 0 <= cell[1] < len(grid[0]) and grid[cell[0]][cell[1]]:
                seen.add(cell)
                heappush(heap, (cost + grid[cell[0]][cell[1]], path + [cell]))
