from collections import deque

n, m = map(int, input().split())
a = [list(map(int, input().split())) for i in range(n)]

def bfs(x1, y1, x2, y2):
    d = [[-1] * m for i in range(n)]
    d[x1][y1] = 0
    q = deque([(x1, y1)])
    while q:
        x, y = q.popleft()
        for i, j in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if 0 <= i < n and 0 <= j < m and a[i][j] == 0 and d[i][j] == -1:
                d[i][j] = d[x][y] + 1
                q.append((i, j))
    return d[x2][y2]

print(bfs(*map(int, input().split())))
