from collections import deque
def bfs(start, goal, grid):
    q = deque([(start, 0)]); seen = {start}
    while q:
        (x, y), d = q.popleft()
        if (x, y) == goal: return d
        for nx, ny in (x+1,y),(x-1,y),(x,y+1),(x,y-1):
            if grid[ny][nx] != "#" and (nx, ny) not in seen:
                seen.add((nx, ny)); q.append(((nx, ny), d+1))
    return -1
print(bfs((1,1),(3,1),["#####","#...#","#####"]))
