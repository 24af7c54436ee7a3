class Queue:
    def __init__(self):
        self.items = []

    def put(self, item, priority):
        items, i = self.items, len(self.items)
        items.append((priority, item))
        while i and items[i] < items[(i - 1) // 2]:
            items[i], items[(i - 1) // 2] = items[(i - 1) // 2], items[i]
            i = (i - 1) // 2

    def get(self):
        items, i = self.items, 0
        items[0], items[-1] = items[-1], items[0]
        top = items.pop()
        while True:
            j = min((k for k in (i, 2 * i + 1, 2 * i + 2) if k < len(items)), key=items.__getitem__, default=i)
            if j == i:
                return top[1]
            items[i], items[j] = items[j], items[i]
            i = j


def find_path(grid, start, goal):
    costs = {(r, c): cost for r, row in enumerate(grid) for c, cost in enumerate(row) if cost}
    queue, paths = Queue(), {start: (0, [start])}
    queue.put(start, 0)
    while queue.items:
        r, c = cell = queue.get()
        g, path = paths[cell]
        if cell == goal:
            return path
        for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if near in costs and (near not in paths or g + costs[near] < paths[near][0]):
                paths[near] = (g + costs[near], path + [near])
                queue.put(near, g + costs[near] + 0.5 * max(abs(near[0] - goal[0]), abs(near[1] - goal[1])))
