import heapq

class Field:
    def __init__(self, width, height, walls):
        self.width, self.height, self.walls = width, height, set(walls)

    def around(self, cell):
        x, y = cell
        cells = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
        return [c for c in cells if 0 <= c[0] < self.width and 0 <= c[1] < self.height and c not in self.walls]

    def search(self, source, target):
        heap, came_from, cost = [(0, source)], {source: None}, {source: 0}
        while heap:
            _, cell = heapq.heappop(heap)
            if cell == target:
                break
            for near in self.around(cell):
                if near not in cost or cost[cell] + 1 < cost[near]:
                    cost[near], came_from[near] = cost[cell] + 1, cell
                    heapq.heappush(heap, (cost[near], near))
        return came_from, cost


field = Field(6, 4, [(1, 0), (1, 1), (3, 2), (3, 3)])
came_from, cost = field.search((0, 0), (5, 3))
print(cost[5, 3])
