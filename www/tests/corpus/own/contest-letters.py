from collections import deque

n, m = map(int, input().split())
a = [input() for _ in range(n)]
for i in range(n):
    for j in range(m):
        if a[i][j] == "A":
            start = (i, j)
way, q, answer = {start: ""}, deque([start]), None
while q:
    i, j = q.popleft()
    if a[i][j] == "B":
        answer = way[i, j]
        break
    for letter, x, y in ("U", i - 1, j), ("D", i + 1, j), ("L", i, j - 1), ("R", i, j + 1):
        if a[x][y] != "#" and (x, y) not in way:
            way[x, y] = way[i, j] + letter
            q.append((x, y))
if answer is None:
    print("NO")
else:
    print("YES")
    print(len(answer))
    print(answer)
