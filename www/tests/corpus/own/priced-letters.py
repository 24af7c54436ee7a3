import heapq

TEXT = """
S..~~.
.#.~#.
.#^^#.
..^..F
"""


def toll(sign):
    if sign == "~":
        return 6
    return 3 if sign == "^" else 1


def cheapest(text):
    rows = text.strip().split("\n")
    where = {sign: (r, c) for r, row in enumerate(rows) for c, sign in enumerate(row)}
    heap, seen = [(0, where["S"])], set()
    while heap:
        paid, (r, c) = heapq.heappop(heap)
        if (r, c) == where["F"]:
            return paid
        if (r, c) not in seen:
            seen.add((r, c))
            for i, j in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= i < len(rows) and 0 <= j < len(rows[0]) and rows[i][j] != "#":
                    heapq.heappush(heap, (paid + toll(rows[i][j]), (i, j)))


print("Цена:", cheapest(TEXT))
