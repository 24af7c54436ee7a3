friends = [[1, 2], [0, 3], [0, 3, 4], [1, 2, 5], [2], [3]]
start = 0
finish = 5
dist = [None] * len(friends)
dist[start] = 0
queue = [start]
for v in queue:
    for u in friends[v]:
        if dist[u] is None:
            dist[u] = dist[v] + 1
            queue.append(u)
print("Рукопожатий:", dist[finish])
