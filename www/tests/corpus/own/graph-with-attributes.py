import heapq
G = {"a": {"b": {"weight": 2}, "c": {"weight": 5}}, "b": {"c": {"weight": 1}, "d": {"weight": 7}}, "c": {"d": {"weight": 2}}, "d": {}}
def dist(G, source, target):
    h = [(0, source)]; done = {}
    while h:
        d, v = heapq.heappop(h)
        if v in done: continue
        done[v] = d
        for u, attr in G[v].items():
            heapq.heappush(h, (d + attr["weight"], u))
    return done.get(target)
print(dist(G, "a", "d"))
