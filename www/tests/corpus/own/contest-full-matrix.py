n, s, f = map(int, input().split())
w = [list(map(int, input().split())) for _ in range(n)]
d, left = {s - 1: 0}, set(range(n))
while left & d.keys():
    v = min(left & d.keys(), key=d.get)
    left.remove(v)
    for u in left:
        if w[v][u] >= 0 and d[v] + w[v][u] < d.get(u, 10**9):
            d[u] = d[v] + w[v][u]
print(d.get(f - 1, -1))
