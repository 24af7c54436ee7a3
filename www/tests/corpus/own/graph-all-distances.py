import heapq


def dijkstra(graph, source):
    dist = {v: float("inf") for v in graph}
    dist[source] = 0
    pq = [(0, source)]
    while pq:
        d, v = heapq.heappop(pq)
        if d > dist[v]:
            continue
        for u, w in graph[v].items():
            if d + w < dist[u]:
                dist[u] = d + w
                heapq.heappush(pq, (dist[u], u))
    return dist


graph = {"A": {"B": 1, "C": 4}, "B": {"A": 1, "C": 2, "D": 5}, "C": {"A": 4, "B": 2, "D": 1}, "D": {"B": 5, "C": 1}}
for v, d in dijkstra(graph, "A").items():
    print(f"До {v}: {d}")
