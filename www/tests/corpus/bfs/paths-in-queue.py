from collections import deque

def find_path(grid, start, goal):
    q = deque([[start]])
    seen = {start}
    while q:
        path = q.popleft()
        r, c = path[-1]
        if (r, c) == goal:
            return path
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            nr, nc = r + dr, c + dc
            if 0 <= nr < len(grid) and 0 <= nc < len(grid[0]) and grid[nr][nc] and (nr, nc) not in seen:
                seen.add((nr, nc))
                q.append(path + [(nr, nc)])
    return None
