graph = {1: {2: 7, 3: 9, 6: 14}, 2: {1: 7, 3: 10, 4: 15}, 3: {1: 9, 2: 10, 4: 11, 6: 2}, 4: {2: 15, 3: 11, 5: 6}, 5: {4: 6, 6: 9}, 6: {1: 14, 3: 2, 5: 9}}
start = int(input("Откуда: "))
end = int(input("Куда: "))
metki = {v: 10**6 for v in graph}
metki[start] = 0
puti = {start: [start]}
ne_posesheny = list(graph)
while len(ne_posesheny) > 0:
    ne_posesheny.sort(key=lambda v: metki[v])
    v = ne_posesheny.pop(0)
    for u in graph[v]:
        if metki[v] + graph[v][u] < metki[u]:
            metki[u] = metki[v] + graph[v][u]
            puti[u] = puti[v] + [u]
if end in puti:
    for v in puti[end]:
        print("Вершина", v)
else:
    print("Пути нет")
