import heapq
import math

places = {"A": (0, 0), "B": (3, 0), "C": (3, 4), "D": (6, 4), "E": (0, 4)}
edges = [("A", "B", 3), ("B", "C", 4), ("A", "E", 4), ("E", "C", 5), ("C", "D", 3), ("B", "D", 9), ("A", "C", 8)]
graph = {name: [] for name in places}
for a, b, w in edges:
    graph[a].append((b, w))
    graph[b].append((a, w))


def search(start, goal):
    heap, best, back = [(0, start)], {start: 0}, {}
    while heap:
        v = heapq.heappop(heap)[1]
        if v == goal:
            break
        for u, w in graph[v]:
            if best[v] + w < best.get(u, math.inf):
                best[u], back[u] = best[v] + w, v
                heapq.heappush(heap, (best[u] + math.dist(places[u], places[goal]), u))
    return back


def unwind(back, start, goal):
    path = [goal]
    while path[-1] in back:
        path.append(back[path[-1]])
    return path[::-1] if path[-1] == start else []


print(unwind(search("A", "D"), "A", "D"))
