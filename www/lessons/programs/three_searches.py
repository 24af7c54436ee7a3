import random

SIDE = 20
CELLS = SIDE * SIDE  # клетки нумеруем по строкам
INF = float("inf")


def make_map(seed):
    """Цены клеток: луг 1, лес 3, гора None."""
    random.seed(seed)
    prices = []
    for _ in range(CELLS):
        draw = random.random()
        if draw < 0.12:
            prices.append(None)
        elif draw < 0.45:
            prices.append(3)
        else:
            prices.append(1)
    prices[0] = prices[-1] = 1
    return prices


def neighbours(v):
    row, col = divmod(v, SIDE)
    near = []
    if row > 0:
        near.append(v - SIDE)
    if row < SIDE - 1:
        near.append(v + SIDE)
    if col > 0:
        near.append(v - 1)
    if col < SIDE - 1:
        near.append(v + 1)
    return [u for u in near if cost[u]]


def manhattan(v, goal):
    dx = abs(v % SIDE - goal % SIDE)
    dy = abs(v // SIDE - goal // SIDE)
    return dx + dy


def push(a, x):
    a.append(x)
    i = len(a) - 1
    while i > 0:
        up = (i - 1) // 2
        if a[up] <= a[i]:
            break
        a[i], a[up] = a[up], a[i]
        i = up


def pop(a):
    top = a[0]
    a[0] = a[-1]
    a.pop()
    i, n = 0, len(a)
    while 2 * i + 1 < n:
        k = 2 * i + 1
        if k + 1 < n and a[k + 1] < a[k]:
            k += 1
        if a[i] <= a[k]:
            break
        a[i], a[k] = a[k], a[i]
        i = k
    return top


def put(heap, f, v):
    # f целое, а клеток не больше 1000
    push(heap, f * 1000 + v)


def take(heap):
    return pop(heap) % 1000


def search(start, goal, h):
    """Путь (или None) и число раскрытий."""
    g, parent = {start: 0}, {}
    closed, heap = set(), []
    put(heap, h(start), start)
    while heap:
        v = take(heap)
        if v in closed:
            continue
        closed.add(v)
        if v == goal:
            break
        for u in neighbours(v):
            new = g[v] + cost[u]
            old = g.get(u, INF)
            if u not in closed and new < old:
                g[u], parent[u] = new, v
                put(heap, new + h(u), u)
    if goal not in closed:
        return None, len(closed)
    path = [goal]
    while path[-1] != start:
        path.append(parent[path[-1]])
    return path[::-1], len(closed)


def report(name, w):
    goal = CELLS - 1

    def h(v):
        return int(w * manhattan(v, goal))

    path, work = search(0, goal, h)
    if path:
        price = sum(cost[v] for v in path[1:])
        print(f"{name}: цена {price}, раскрытий {work}")
    else:
        print(f"{name}: пути нет, раскрытий {work}")


cost = make_map(41)
report("h = 0", 0)
report("манхэттен", 1)
report("3 × манхэттен", 3)
