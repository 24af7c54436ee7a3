from collections import deque

GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)
MOVES = {GOAL: 0}

def build():
    queue = deque([GOAL])
    while queue:
        tiles = queue.popleft()
        i = tiles.index(0)
        for j in i - 3, i + 3, i - 1 if i % 3 else -1, i + 1 if i % 3 < 2 else -1:
            if 0 <= j < 9:
                after = list(tiles)
                after[i], after[j] = after[j], 0
                after = tuple(after)
                if after not in MOVES:
                    MOVES[after] = MOVES[tiles] + 1
                    queue.append(after)

build()

def estimate(tiles):
    return MOVES[tiles]
