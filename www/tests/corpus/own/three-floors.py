from collections import deque


def go(field, start, goal):
    queue, seen = deque([[start]]), {start}
    while queue:
        path = queue.popleft()
        r, c = path[-1]
        if (r, c) == goal:
            return path
        for i, j in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= i < len(field) and 0 <= j < len(field[0]) and field[i][j] != 0 and (i, j) not in seen:
                seen.add((i, j))
                queue.append(path + [(i, j)])


print(go([[1, 5, 5, 1], [1, 0, 3, 1], [1, 3, 1, 1]], (0, 0), (2, 3)))
