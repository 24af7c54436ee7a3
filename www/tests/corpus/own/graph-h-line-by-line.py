import heapq

roads, guess = {}, {}
for a, b, km in ("Тула", "Калуга", 11), ("Тула", "Орёл", 18), ("Калуга", "Брянск", 22), ("Орёл", "Брянск", 13):
    roads.setdefault(a, {})[b] = roads.setdefault(b, {})[a] = km
guess["Тула"] = 24
guess["Калуга"] = 19
guess["Орёл"] = 12
guess["Брянск"] = 0


def drive(f, t):
    heap, done = [(0, 0, f, [])], set()
    while heap:
        _, km, town, way = heapq.heappop(heap)
        way = way + [f"{town}: {km}"]
        if town == t:
            return way
        if town not in done:
            done.add(town)
            for other, more in roads[town].items():
                heapq.heappush(heap, (km + more + guess[other], km + more, other, way))


print(drive("Тула", "Брянск"))
