import heapq
n = int(input())
g = {}
for _ in range(n):
    v, r = input().split(':')
    g[v] = [(e.split()[0], int(e.split()[1])) for e in r.split(',') if e.strip()]
s, t = input().split()
q = [(0, s)]; d = {}
while q:
    c, v = heapq.heappop(q)
    if v in d: continue
    d[v] = c
    for u, w in g[v]: heapq.heappush(q, (c + w, u))
print(d.get(t, 'нет'))
