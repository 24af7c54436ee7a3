from collections import deque
a = [[0,0,0,1],[1,1,0,0],[0,0,0,1],[0,1,0,0],[0,0,0,0]]
start = (0, 0)
end = (4, 3)
d = [[-1] * len(a[0]) for _ in a]
d[0][0] = 0
q = deque([start])
while q:
    x, y = q.popleft()
    for u, v in (x+1,y),(x-1,y),(x,y+1),(x,y-1):
        if 0 <= u < len(a) and 0 <= v < len(a[0]) and a[u][v] == 0 and d[u][v] < 0:
            d[u][v] = d[x][y] + 1; q.append((u, v))
print(d[end[0]][end[1]])
