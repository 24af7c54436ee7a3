import heapq
from functools import lru_cache
from collections import namedtuple
P = namedtuple("P", "r c")
DIRS = [P(0,1),P(1,0),P(0,-1),P(-1,0)]
def find_path(grid, start, goal):
    s, t = P(*start), P(*goal)
    m = min(x for row in grid for x in row if x > 0)
    @lru_cache(None)
    def h(p): return m*(abs(p.r-t.r)+abs(p.c-t.c))
    G = {P(r,c): [P(r+d.r,c+d.c) for d in DIRS if 0<=r+d.r<len(grid) and 0<=c+d.c<len(grid[0]) and grid[r+d.r][c+d.c]] for r in range(len(grid)) for c in range(len(grid[0]))}
    g = {p: float("inf") for p in G}; g[s]=0; par={}
    q=[(h(s),s)]
    while q:
        f,p=heapq.heappop(q)
        if p==t:
            out=[p]
            while p in par: p=par[p]; out.append(p)
            return out[::-1]
        for n in G[p]:
            x=g[p]+grid[n.r][n.c]
            if x<g[n]: g[n]=x; par[n]=p; heapq.heappush(q,(x+h(n),n))
