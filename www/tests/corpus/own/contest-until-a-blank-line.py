import heapq
a, b = input().split()
g = {}
line = input()
while line:
    u, v, w = line.split(';')
    g.setdefault(u, []).append((v, int(w))); g.setdefault(v, []).append((u, int(w)))
    line = input()
q = [(0, a)]; d = {}
while q:
    c, v = heapq.heappop(q)
    if v in d: continue
    d[v] = c
    for u, w in g[v]: heapq.heappush(q, (c + w, u))
print(d.get(b, "нет"))
