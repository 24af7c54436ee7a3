import heapq
N = 5
grid = [[0, 0, 1, 0, 0], [0, 1, 0, 0, 0], [0, 0, 0, 1, 0], [1, 0, 1, 0, 0], [0, 0, 0, 0, 0]]
start, goal = (0, 0), (N - 1, N - 1)
grid[0][0] = grid[N-1][N-1] = 0
def astar():
    q = [(0, 0, start, [start])]; seen = set()
    while q:
        f, g, c, p = heapq.heappop(q)
        if c == goal: return p
        if c in seen: continue
        seen.add(c)
        for d in (0,1),(1,0),(0,-1),(-1,0):
            x, y = c[0]+d[0], c[1]+d[1]
            if 0 <= x < N and 0 <= y < N and not grid[x][y]:
                heapq.heappush(q, (g+1+abs(goal[0]-x)+abs(goal[1]-y), g+1, (x,y), p+[(x,y)]))
    return []
p = astar()
print("Длина:", len(p), p)
