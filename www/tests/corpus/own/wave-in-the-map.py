def wave(lab, x, y):
    lab[x][y] = 1
    step, changed = 1, True
    while changed:
        changed = False
        for i in range(len(lab)):
            for j in range(len(lab[0])):
                if lab[i][j] == step:
                    for a, b in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
                        if 0 <= a < len(lab) and 0 <= b < len(lab[0]) and lab[a][b] == 0:
                            lab[a][b] = step + 1
                            changed = True
        step += 1
    return lab


lab = [[0, 0, -1, 0, 0], [0, -1, 0, 0, -1], [0, 0, 0, -1, 0], [-1, 0, 0, 0, 0]]
for row in wave(lab, 0, 1):
    print(row)
