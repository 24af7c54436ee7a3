tree = {'S': [['A', 1], ['B', 5], ['C', 8]], 'A': [['S', 1], ['D', 3], ['E', 7], ['G', 9]], 'B': [['S', 5], ['G', 4]], 'C': [['S', 8], ['G', 5]], 'D': [['A', 3]], 'E': [['A', 7]], 'G': []}
ocenka = {'S': 8, 'A': 8, 'B': 4, 'C': 3, 'D': 5000, 'E': 5000, 'G': 0}
def search():
    opened = [[ocenka['S'], 0, 'S']]
    closed = []
    step = 1
    while opened:
        opened.sort()
        f, g, way = opened.pop(0)
        print(f"Шаг {step}: раскрываем {way[-1]}, f = {f}")
        step += 1
        if way[-1] == 'G':
            print("Ответ:", '-'.join(way), "цена", g)
            return
        if way[-1] in closed: continue
        closed.append(way[-1])
        for u, w in tree[way[-1]]:
            opened.append([g + w + ocenka[u], g + w, way + u])
    print("Решения нет")
search()
