from __future__ import annotations
import heapq
import matplotlib.pyplot as plt
from dataclasses import dataclass, field


@dataclass(order=True)
class Entry:
    priority: float
    cost: float = field(compare=False)
    cell: tuple[int, int] = field(compare=False)
    parent: "Entry | None" = field(compare=False, default=None)


class Solver:
    def __init__(self, grid):
        self.grid = grid
        self.cheapest = min(cost for row in grid for cost in row if cost)
        self.heap = []
        self.done = set()

    def moves(self, r, c):
        for cell in (r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1):
            if 0 <= cell[0] < len(self.grid) and 0 <= cell[1] < len(self.grid[0]) and self.grid[cell[0]][cell[1]]:
                yield cell, self.grid[cell[0]][cell[1]]

    def solve(self, start, goal):
        heapq.heappush(self.heap, Entry(0, 0, start))
        while self.heap:
            entry = heapq.heappop(self.heap)
            if entry.cell in self.done:
                continue
            self.done.add(entry.cell)
            if entry.cell == goal:
                return entry
            for cell, price in self.moves(*entry.cell):
                left = self.cheapest * (abs(cell[0] - goal[0]) + abs(cell[1] - goal[1]))
                heapq.heappush(self.heap, Entry(entry.cost + price + left, entry.cost + price, cell, entry))

    def draw(self):
        plt.imshow(self.grid)


def find_path(grid, start, goal):
    entry, path = Solver(grid).solve(start, goal), []
    while entry:
        path.insert(0, entry.cell)
        entry = entry.parent
    return path or None


if __name__ == "__main__":
    Solver([[1]]).draw()
    while True:
        pass
