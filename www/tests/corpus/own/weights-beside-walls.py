import heapq


class Field:
    def __init__(self, width, height):
        self.width, self.height = width, height
        self.walls, self.mud = set(), {}

    def steps(self, x, y):
        for cell in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if 0 <= cell[0] < self.width and 0 <= cell[1] < self.height and cell not in self.walls:
                yield cell, self.mud.get(cell, 1)


def cheapest(field, start, goal):
    heap, done = [(0, [start])], set()
    while heap:
        paid, path = heapq.heappop(heap)
        if path[-1] == goal:
            return path
        if path[-1] not in done:
            done.add(path[-1])
            for cell, price in field.steps(*path[-1]):
                heapq.heappush(heap, (paid + price, path + [cell]))


field = Field(7, 5)
field.walls = {(1, 3), (2, 3), (1, 4)}
field.mud = {(x, y): 5 for x in (3, 4) for y in (1, 2, 3)}
print(cheapest(field, (0, 2), (6, 2)))
