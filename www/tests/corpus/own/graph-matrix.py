import sys


class Net:
    def __init__(self, count):
        self.count = count
        self.table = [[0] * count for _ in range(count)]

    def nearest(self, dist, used):
        best, index = sys.maxsize, -1
        for v in range(self.count):
            if not used[v] and dist[v] <= best:
                best, index = dist[v], v
        return index

    def dijkstra(self, src):
        dist, used = [sys.maxsize] * self.count, [False] * self.count
        dist[src] = 0
        for _ in range(self.count):
            v = self.nearest(dist, used)
            used[v] = True
            for u in range(self.count):
                if self.table[v][u] > 0 and dist[u] > dist[v] + self.table[v][u]:
                    dist[u] = dist[v] + self.table[v][u]
        for v in range(self.count):
            print(v, "\t", dist[v])


net = Net(5)
net.table = [[0, 4, 0, 0, 8], [4, 0, 8, 0, 11], [0, 8, 0, 7, 2], [0, 0, 7, 0, 6], [8, 11, 2, 6, 0]]
net.dijkstra(0)
