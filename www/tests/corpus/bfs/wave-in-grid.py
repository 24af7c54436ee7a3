# Волновой алгоритм: номер волны пишется прямо в карту
def find_path(карта, старт, цель):
    n, m = len(карта), len(карта[0])
    карта[старт[0]][старт[1]] = 2
    фронт, волна = [старт], 2
    while фронт:
        волна += 1
        новый = []
        for x, y in фронт:
            for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                if a in range(n) and b in range(m) and карта[a][b] == 1:
                    карта[a][b] = волна
                    новый.append((a, b))
        фронт = новый
    x, y = цель
    if карта[x][y] == 1:
        return
    путь = [[x, y]]
    while карта[x][y] > 2:
        for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if 0 <= a < n and 0 <= b < m and карта[a][b] == карта[x][y] - 1:
                x, y = a, b
                break
        путь.insert(0, [x, y])
    return путь

n, m = map(int, input().split())
карта = [list(map(int, input().split())) for _ in range(n)]
print(find_path(карта, (0, 0), (n - 1, m - 1)))
