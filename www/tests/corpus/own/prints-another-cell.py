from collections import deque
pole = [[0,0,1,0],[0,1,0,0],[0,0,0,1],[1,0,0,0]]
start = (0, 0)
finish = (0, 3)
d = {start: 0}
q = deque([start])
while q:
    x, y = q.popleft()
    for n in (x+1,y),(x-1,y),(x,y+1),(x,y-1):
        if 0 <= n[0] < 4 and 0 <= n[1] < 4 and pole[n[0]][n[1]] == 0 and n not in d:
            d[n] = d[x, y] + 1
            q.append(n)
print(d.get((x, y), -1))
