def find_path(grid, start, goal):
    queue = [start]  # клетки, которые ждут
    closed = set()  # раскрытые клетки
    g = {start: 0}  # цена пути до клетки
    parent = {start: None}  # откуда пришли
    while queue:
        cell = queue[0]
        queue.remove(cell)
        closed.add(cell)
        if cell == goal:
            return path_to(goal, parent)
        for near in neighbours(grid, cell):
            if near in closed:
                continue
            new = g[cell] + price(grid, near)
            if near not in g:
                queue.append(near)
                g[near], parent[near] = new, cell
    return None


def neighbours(grid, cell):
    row, col = cell
    rows, cols = len(grid), len(grid[0])
    found = []
    for r, c in [
        (row - 1, col),
        (row, col - 1),
        (row, col + 1),
        (row + 1, col),
    ]:
        inside = 0 <= r < rows and 0 <= c < cols
        if inside and grid[r][c] != 0:
            found.append((r, c))
    return found


def price(grid, cell):
    return grid[cell[0]][cell[1]]


def path_to(cell, parent):
    path = []
    while cell is not None:
        path.append(cell)
        cell = parent[cell]
    return path[::-1]


# Пример. Клетка — это пара (строка, столбец).
MAP = [
    "..ff...............",
    ".fff...............",
    ".f......s....fff...",
    ".......sss...ffff..",
    ".......ssss####f...",
    ".......ssss...#....",
    ".......ssss...#....",
    ".......ssss...#....",
    ".......sss..###....",
    "...................",
    "...................",
    ".ff...........ff...",
    ".fff.........ffff..",
]
# Луг, лес, болото и гора.
PRICE = {".": 1, "f": 3, "s": 5, "#": 0}
grid = [[PRICE[sign] for sign in row] for row in MAP]

path = find_path(grid, (5, 4), (5, 17))
if path is None:
    print("Пути нет")
else:
    picture = [list(row) for row in MAP]
    for row, col in path:
        picture[row][col] = "*"
    for row in picture:
        print("".join(row))
    print("Цена:", sum(price(grid, c) for c in path[1:]))
    print("Шагов:", len(path) - 1)
