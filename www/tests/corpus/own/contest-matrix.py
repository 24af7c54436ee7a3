with open("input.txt") as file:
    n, s, f = map(int, file.readline().split())
    a = [list(map(int, file.readline().split())) for _ in range(n)]
d, p, used = [10**9] * n, [-1] * n, [False] * n
d[s - 1] = 0
for _ in range(n):
    v = min((i for i in range(n) if not used[i]), key=lambda i: d[i])
    used[v] = True
    for u in range(n):
        if a[v][u] > 0 and d[v] + a[v][u] < d[u]:
            d[u], p[u] = d[v] + a[v][u], v
out = open("output.txt", "w")
if d[f - 1] == 10**9:
    print(-1, file=out)
else:
    path, v = [], f - 1
    while v != -1:
        path.append(v + 1)
        v = p[v]
    print(*path[::-1], file=out)
out.close()
