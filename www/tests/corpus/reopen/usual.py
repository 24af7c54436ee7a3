from heapq import heappop, heappush


def find_path(graph, h, start, goal):
    g = {start: 0}
    queue = [(h[start], 0, [start])]
    while queue:
        _, spent, path = heappop(queue)
        vertex = path[-1]
        if spent > g[vertex]:
            continue  # запись устарела: есть путь дешевле
        if vertex == goal:
            return path
        for near, weight in graph[vertex].items():
            cost = spent + weight
            if near not in g or cost < g[near]:
                g[near] = cost
                heappush(queue, (cost + h[near], cost, path + [near]))
    return None
