import heapq
n, m = map(int, input().split())
h = list(map(int, input().split()))
g = [[] for _ in range(n)]
for _ in range(m):
    a, b, w = map(int, input().split())
    g[a].append((b, w))
s, t = map(int, input().split())
q = [(h[s], 0, s)]; best = {}
ans = -1
while q:
    f, c, v = heapq.heappop(q)
    if v == t:
        ans = c; break
    if best.get(v, 1e9) <= c: continue
    best[v] = c
    for u, w in g[v]: heapq.heappush(q, (c + w + h[u], c + w, u))
print(ans)
