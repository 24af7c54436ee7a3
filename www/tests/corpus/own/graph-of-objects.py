import heapq
class Vertex:
    def __init__(self, name):
        self.name = name
        self.edges = []
        self.dist = float('inf')
        self.prev = None
    def __lt__(self, o):
        return self.dist < o.dist
class Graph:
    def __init__(self):
        self.v = {}
    def add_edge(self, a, b, w):
        for x in (a, b):
            self.v.setdefault(x, Vertex(x))
        self.v[a].edges.append((self.v[b], w))
        self.v[b].edges.append((self.v[a], w))
    def shortest(self, a, b):
        self.v[a].dist = 0
        q = [(0, a)]
        while q:
            d, x = heapq.heappop(q)
            for y, w in self.v[x].edges:
                if d + w < y.dist:
                    y.dist = d + w
                    y.prev = self.v[x]
                    heapq.heappush(q, (y.dist, y.name))
        if self.v[b].dist == float('inf'):
            return None
        path, x = [], self.v[b]
        while x:
            path.append(x.name)
            x = x.prev
        return path[::-1]
g = Graph()
g.add_edge('a', 'b', 7)
g.add_edge('a', 'c', 9)
g.add_edge('a', 'f', 14)
g.add_edge('b', 'c', 10)
g.add_edge('b', 'd', 15)
g.add_edge('c', 'd', 11)
g.add_edge('c', 'f', 2)
g.add_edge('d', 'e', 6)
g.add_edge('e', 'f', 9)
print(g.shortest('a', 'e'))
