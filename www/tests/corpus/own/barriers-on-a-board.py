class Board:
    def __init__(self):
        self.barriers = [(2, 1), (2, 2), (2, 3), (3, 3), (4, 3), (4, 1)]

    def around(self, x, y):
        cells = (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)
        return [cell for cell in cells if 0 <= min(cell) and max(cell) <= 7 and cell not in self.barriers]


def search(start, end, board):
    paths, seen = [[start]], {start}
    while paths:
        path = paths.pop(0)
        if path[-1] == end:
            return path, len(path) - 1
        for cell in board.around(*path[-1]):
            if cell not in seen:
                seen.add(cell)
                paths.append(path + [cell])
    raise RuntimeError("no way")


if __name__ == "__main__":
    route, cost = search((0, 0), (5, 5), Board())
    print(route, cost)
    input("Нажми Enter")
