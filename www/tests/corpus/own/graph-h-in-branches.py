import heapq
G = {'S': [('A', 1), ('B', 4)], 'A': [('B', 2), ('C', 5), ('G', 12)], 'B': [('C', 2)], 'C': [('G', 3)], 'G': []}
def ost(v):
    if v == 'S': return 7
    elif v == 'A': return 6
    elif v == 'B': return 4
    elif v == 'C': return 2
    return 0
def astar(s, t):
    q = [(ost(s), 0, [s])]; c = set()
    while q:
        f, g, p = heapq.heappop(q)
        if p[-1] == t: return p
        if p[-1] in c: continue
        c.add(p[-1])
        for u, w in G[p[-1]]: heapq.heappush(q, (g + w + ost(u), g + w, p + [u]))
print(astar('S', 'G'))
