n, m = map(int, input("Размер: ").split())
field = [input().split() for _ in range(n)]
x1, y1 = map(int, input("Старт: ").split())
x2, y2 = map(int, input("Финиш: ").split())
steps = {(x1 - 1, y1 - 1): 0}
front = [(x1 - 1, y1 - 1)]
while front:
    x, y = front.pop(0)
    for i, j in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if 0 <= i < m and 0 <= j < n and field[j][i] != "1" and (i, j) not in steps:
            steps[i, j] = steps[x, y] + 1
            front.append((i, j))
print(steps.get((x2 - 1, y2 - 1), "Пути нет"))
