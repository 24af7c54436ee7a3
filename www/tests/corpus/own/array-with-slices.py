from collections import deque

import numpy as np

field = np.zeros((6, 7), dtype=int)
field[1:5, 3] = 1


def steps(field, start, goal):
    far = np.full(field.shape, -1)
    far[start] = 0
    queue = deque([start])
    while queue:
        r, c = queue.popleft()
        for cell in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= cell[0] < field.shape[0] and 0 <= cell[1] < field.shape[1] and not field[cell] and far[cell] < 0:
                far[cell] = far[r, c] + 1
                queue.append(cell)
    return far[goal]


print(steps(field, (2, 0), (2, 6)))
