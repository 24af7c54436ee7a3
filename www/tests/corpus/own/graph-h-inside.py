LINKS = {"S": [("A", 2), ("B", 3)], "A": [("C", 1), ("G", 9)], "B": [("D", 6)], "C": None, "D": [("G", 1)]}


def heuristic(v):
    table = {"S": 9, "A": 6, "B": 7, "C": 99, "D": 1, "G": 0}
    return table[v]


def a_star(first, last):
    opened, closed = {first}, set()
    g, parents = {first: 0}, {first: first}
    while len(opened) > 0:
        v = min(sorted(opened), key=lambda v: g[v] + heuristic(v))
        if v == last:
            path = [v]
            while parents[v] != v:
                v = parents[v]
                path.append(v)
            path.reverse()
            print("Path found: {}".format(path))
            return path
        for u, w in LINKS.get(v) or []:
            if u not in g or g[v] + w < g[u]:
                g[u], parents[u] = g[v] + w, v
                closed.discard(u)
                opened.add(u)
        opened.remove(v)
        closed.add(v)
    print("No path")


a_star("S", "G")
