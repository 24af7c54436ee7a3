def cheapest(table):
    best = [row[:] for row in table]
    for i in range(len(table)):
        for j in range(len(table[0])):
            if i or j:
                best[i][j] += min(best[i - 1][j] if i else 10**9, best[i][j - 1] if j else 10**9)
    return best[-1][-1]


print(cheapest([[1, 9, 1, 1, 2], [1, 9, 1, 9, 1], [1, 2, 1, 9, 1], [9, 9, 2, 1, 1]]))
