import heapq
import random

import matplotlib.pyplot as plt

SIZE = 15
grid = [[0] * SIZE for _ in range(SIZE)]
for _ in range(40):
    grid[random.randrange(1, SIZE - 1)][random.randrange(SIZE)] = 1
grid[7][7] = 1


class Node:
    def __init__(self, x, y, g=0, parent=None):
        self.x, self.y, self.g, self.parent = x, y, g, parent
        self.f = g

    def __lt__(self, other):
        return self.f < other.f


def astar(start, end):
    heap, closed = [Node(*start)], set()
    while heap:
        node = heapq.heappop(heap)
        if (node.x, node.y) == end:
            return node
        if (node.x, node.y) in closed:
            continue
        closed.add((node.x, node.y))
        for dx in -1, 0, 1:
            for dy in -1, 0, 1:
                x, y = node.x + dx, node.y + dy
                if not (0 <= x < SIZE and 0 <= y < SIZE) or grid[y][x] or grid[y][node.x] or grid[node.y][x]:
                    continue
                child = Node(x, y, node.g + (14 if dx and dy else 10), node)
                child.f += 10 * max(abs(x - end[0]), abs(y - end[1]))
                heapq.heappush(heap, child)


last = astar((0, 0), (12, 14))
figure, axes = plt.subplots()
axes.imshow(grid)
plt.show()
