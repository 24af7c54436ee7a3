from collections import deque
n = int(input())
x1, y1 = map(int, input().split())
x2, y2 = map(int, input().split())
d = {(x1,y1):0}
q = deque([(x1,y1)])
while q:
    x,y = q.popleft()
    for a,b in (1,2),(2,1),(-1,2),(-2,1),(1,-2),(2,-1),(-1,-2),(-2,-1):
        u=(x+a,y+b)
        if 1<=u[0]<=n and 1<=u[1]<=n and u not in d:
            d[u]=d[x,y]+1
            q.append(u)
print(d[x2,y2])
