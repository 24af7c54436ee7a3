import sys
sys.setrecursionlimit(10000)
DIRS = []
for d in (-1, 1):
    DIRS.append((d, 0))
    DIRS.append((0, d))
came = {}
todo = []

def restore(cell):
    return [cell] if came[cell] is None else restore(came[cell]) + [cell]

def find_path(grid, start, goal):
    came[start] = None
    todo.append(start)
    while todo:
        cur = todo.pop(0)
        if cur == goal:
            return restore(cur)
        for dr, dc in DIRS:
            nxt = (cur[0] + dr, cur[1] + dc)
            try:
                free = grid[nxt[0]][nxt[1]] == 1
            except IndexError:
                continue
            if free and min(nxt) >= 0 and nxt not in came:
                came[nxt] = cur
                todo.append(nxt)

grid = [[1, 1, 0], [0, 1, 1]]
answer = find_path(grid, (0, 0), (1, 2))
assert answer == [(0, 0), (0, 1), (1, 1), (1, 2)]
for cell in answer:
    print(cell)
