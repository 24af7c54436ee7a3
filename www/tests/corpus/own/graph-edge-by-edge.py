from collections import defaultdict
from heapq import heappop, heappush


class Graph:
    def __init__(self):
        self.near = defaultdict(list)

    def add_edge(self, a, b, weight):
        self.near[a].append((b, weight))
        self.near[b].append((a, weight))

    def shortest(self, start, end):
        heap, seen = [(0, start, ())], set()
        while heap:
            cost, v, path = heappop(heap)
            if v not in seen:
                seen.add(v)
                path += (v,)
                if v == end:
                    return {"cost": cost, "path": path}
                for u, w in self.near[v]:
                    heappush(heap, (cost + w, u, path))
        raise ValueError("нет пути")


g = Graph()
g.add_edge("a", "b", 2)
g.add_edge("a", "c", 9)
g.add_edge("b", "c", 3)
g.add_edge("c", "d", 1)
g.add_edge("b", "d", 7)
print(g.shortest("a", "d"))
print(g.shortest("d", "b"))
