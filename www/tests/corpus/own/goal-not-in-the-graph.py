from collections import deque
g = {'A': ['B', 'C'], 'B': ['D'], 'C': ['E'], 'D': ['E'], 'E': []}
def bfs(g, start, goal):
    q = deque([[start]]); seen = {start}
    while q:
        p = q.popleft()
        if p[-1] == goal: return p
        for u in g[p[-1]]:
            if u not in seen: seen.add(u); q.append(p + [u])
print(bfs(g, 'A', 'Z'))
