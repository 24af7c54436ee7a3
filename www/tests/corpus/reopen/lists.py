def find_path(graph, h, start, goal):
    g = {v: float("inf") for v in graph}
    g[start] = 0
    parent = {start: None}
    opened, closed = [start], []
    while opened:
        v = min(opened, key=lambda v: g[v] + h[v])
        opened.remove(v)
        if v == goal:
            path = []
            while v is not None:
                path = [v] + path
                v = parent[v]
            return path
        closed.append(v)
        for u in graph[v]:
            if g[v] + graph[v][u] < g[u]:
                g[u] = g[v] + graph[v][u]
                parent[u] = v
                if u in closed:
                    closed.remove(u)
                if u not in opened:
                    opened.append(u)
