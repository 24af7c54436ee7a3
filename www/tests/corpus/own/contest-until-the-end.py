start, end = input().split()
graph = {}
while True:
    try:
        line = input()
    except EOFError:
        break
    a, b, w = line.split()
    graph.setdefault(a, []).append((b, float(w)))
def h(v): return abs(ord(v)-ord(end))
q=[(h(start),0,start)]
seen=set()
while q:
    q.sort()
    f,g,p=q.pop(0)
    if p[-1]==end:
        print(p); break
    if p[-1] in seen: continue
    seen.add(p[-1])
    for u,w in graph.get(p[-1],[]):
        q.append((g+w+h(u),g+w,p+u))
