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


def search(start, goal):
    """Цена пути (или None) и число раскрытий."""
    g, closed, heap = {start: 0}, set(), []
    put(heap, manhattan(start, goal), start)
    while heap:
        v = take(heap)
        if v in closed:
            continue
        closed.add(v)
        if v == goal:
            return g[v], len(closed)
        for u in neighbours(v):
            new = g[v] + cost[u]
            old = g.get(u, INF)
            if u not in closed and new < old:
                g[u] = new
                put(heap, new + manhattan(u, goal), u)
    return None, len(closed)


def label_map():
    """Метка каждой клетки. У гор меток нет."""
    label, count = {}, 0
    for first in range(CELLS):
        if not cost[first] or first in label:
            continue
        count += 1
        label[first] = count
        queue = [first]
        for v in queue:  # очередь растёт на ходу
            for u in neighbours(v):
                if u not in label:
                    label[u] = count
                    queue.append(u)
    return label


def report(start, goal):
    print(f"{start} → {goal}")
    if start not in label or goal not in label:
        print("  гора: пути нет")
        return
    same = label[start] == label[goal]
    print("  метки", "равны" if same else "разные")
    # В игре при разных метках искать уже не нужно.
    # Здесь ищем, чтобы увидеть, сколько это стоит.
    price, work = search(start, goal)
    found = "пути нет" if price is None else f"цена {price}"
    print(f"  A*: {found}, раскрытий {work}")


cost = make_map(44)
label = label_map()
report(0, 399)
report(0, 107)
report(399, 40)
