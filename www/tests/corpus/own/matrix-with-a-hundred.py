M = 100
w = [[0, 5, M, 19], [5, 0, 7, M], [M, 7, 0, 6], [19, M, 6, 0]]
def d(w, s, t):
    n = len(w)
    dist = [None] * n; dist[s] = 0; q = {s}
    while q:
        v = min(q, key=lambda i: dist[i]); q.remove(v)
        for u in range(n):
            if w[v][u] != M and (dist[u] is None or dist[u] > dist[v] + w[v][u]):
                dist[u] = dist[v] + w[v][u]; q.add(u)
    return dist[t]
print(d(w, 0, 3))
