def solve(maze):
    start = next((r, c) for r, row in enumerate(maze) for c, ch in enumerate(row) if ch == "S")
    queue, seen = [[start]], {start}
    while queue:
        path = queue.pop(0)
        r, c = path[-1]
        if maze[r][c] == "E":
            print("Путь:", " -> ".join(map(str, path)))
            return
        for i, j in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= i < len(maze) and 0 <= j < len(maze[0]) and maze[i][j] != "X" and (i, j) not in seen:
                seen.add((i, j))
                queue.append(path + [(i, j)])
    print("Выхода нет")

solve(["S X ", "  X ", "   E"])
