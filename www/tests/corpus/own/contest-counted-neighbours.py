n = int(input())
g = [list(map(int, input().split()))[1:] for _ in range(n)]
s, t = map(int, input().split())
d = {s: 0}
q = [s]
while q:
    v = q.pop(0)
    for u in g[v - 1]:
        if u not in d:
            d[u] = d[v] + 1
            q.append(u)
print(d.get(t, -1))
