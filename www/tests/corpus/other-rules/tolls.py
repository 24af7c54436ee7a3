import heapq
g = {'A': ['B', 'C'], 'B': ['D'], 'C': ['E'], 'E': ['D'], 'D': []}
toll = {'A': 0, 'B': 9, 'C': 1, 'E': 1, 'D': 1}
def f(s, t):
    q = [(0, [s])]; seen = set()
    while q:
        c, p = heapq.heappop(q)
        if p[-1] == t: return p
        if p[-1] in seen: continue
        seen.add(p[-1])
        for u in g[p[-1]]: heapq.heappush(q, (c + toll[u], p + [u]))
print(f('A', 'D'))
