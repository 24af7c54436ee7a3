from collections import deque
g = {(0,0): [(0,1),(1,0)], (0,1): [(0,0),(0,2)], (0,2): [(0,1),(1,2)], (1,0): [(0,0),(1,1)], (1,1): [(1,0),(1,2)], (1,2): [(1,1),(0,2)]}
def bfs(s, t):
    q = deque([[s]]); seen = {s}
    while q:
        p = q.popleft()
        if p[-1] == t:
            print(' -> '.join(map(str, p))); return
        for u in g[p[-1]]:
            if u not in seen: seen.add(u); q.append(p + [u])
    print('нет')
bfs((0,0), (1,2))
