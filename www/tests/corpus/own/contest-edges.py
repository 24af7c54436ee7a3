import heapq
import sys


def main():
    data = sys.stdin.buffer.read().split()
    n, m, s, f = map(int, data[:4])
    g = [[] for _ in range(n)]
    for i in range(m):
        a, b, w = map(int, data[4 + 3 * i : 7 + 3 * i])
        g[a - 1].append((b - 1, w))
    INF = 10**18
    d = [INF] * n
    d[s - 1] = 0
    h = [(0, s - 1)]
    while h:
        x, v = heapq.heappop(h)
        for u, w in g[v]:
            if x + w < d[u]:
                d[u] = x + w
                heapq.heappush(h, (d[u], u))
    print(d[f - 1] if d[f - 1] < INF else -1)


main()
