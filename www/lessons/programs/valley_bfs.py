# . луг, f лес, s болото, # гора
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
PRICE = {".": 1, "f": 3, "s": 5}
ROWS, COLS = len(MAP), len(MAP[0])
# Клетка — это пара (строка, столбец).
start, goal = (5, 4), (5, 17)


def price(cell):
    return PRICE[MAP[cell[0]][cell[1]]]


def neighbours(cell):
    row, col = cell
    found = []
    for r, c in [
        (row - 1, col),
        (row, col - 1),
        (row, col + 1),
        (row + 1, col),
    ]:
        inside = 0 <= r < ROWS and 0 <= c < COLS
        if inside and MAP[r][c] != "#":
            found.append((r, c))
    return found


queue = [start]  # клетки, которые ждут
closed = set()  # раскрытые клетки
g = {start: 0}  # цена пути до клетки
parent = {}  # откуда в неё пришли
while queue:
    cell = queue[0]
    queue.remove(cell)
    closed.add(cell)
    if cell == goal:
        break
    for near in neighbours(cell):
        if near in closed:
            continue
        new = g[cell] + price(near)
        if near not in g:
            queue.append(near)
            g[near], parent[near] = new, cell

if goal in closed:
    path = [goal]
    while path[-1] != start:
        path.append(parent[path[-1]])
    picture = [list(row) for row in MAP]
    for row, col in path:
        picture[row][col] = "*"
    for row in picture:
        print("".join(row))
    print("Цена:", g[goal])
    print("Шагов:", len(path) - 1)
else:
    print("Пути нет")
print("Раскрыто клеток:", len(closed))
