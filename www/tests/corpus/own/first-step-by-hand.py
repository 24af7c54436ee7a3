dorogi = {"дом": {"парк": 7, "мост": 2}, "парк": {"школа": 1}, "мост": {"парк": 3, "школа": 8}, "школа": {}}
ceny = {"парк": 7, "мост": 2, "школа": float("inf")}
ostalis = list(ceny)
while ostalis:
    v = min(ostalis, key=ceny.get)
    ostalis.remove(v)
    for u, w in dorogi[v].items():
        ceny[u] = min(ceny[u], ceny[v] + w)
print(ceny)
