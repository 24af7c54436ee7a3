s = 'AB3 AC7 BC2 BD9 CD4 CE8 DE1 DF6 EF2'
g = {}
for x in s.split():
    g.setdefault(x[0], {})[x[1]] = int(x[2:])
    g.setdefault(x[1], {})[x[0]] = int(x[2:])
def f(v, end, was):
    if v == end:
        return 0
    best = 10**9
    for u in g[v]:
        if u not in was:
            best = min(best, g[v][u] + f(u, end, was + u))
    return best
print(f('A', 'F', 'A'))
