import heapq
class Edge:
    def __init__(self, to, cost):
        self.to = to
        self.cost = cost
graph = [[Edge(1, 4), Edge(2, 1)], [Edge(3, 1)], [Edge(1, 2), Edge(3, 7)], []]
def dijkstra(s, t):
    d = [float('inf')] * len(graph); d[s] = 0; q = [(0, s)]
    while q:
        c, v = heapq.heappop(q)
        for e in graph[v]:
            if c + e.cost < d[e.to]:
                d[e.to] = c + e.cost; heapq.heappush(q, (d[e.to], e.to))
    return d[t]
print(dijkstra(0, 3))
