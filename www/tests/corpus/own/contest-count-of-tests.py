from collections import deque
t=int(input())
for _ in range(t):
    n,m=map(int,input().split())
    a=[input() for i in range(n)]
    d={(0,0):0}; q=deque([(0,0)])
    while q:
        x,y=q.popleft()
        for i,j in (x+1,y),(x-1,y),(x,y+1),(x,y-1):
            if 0<=i<n and 0<=j<m and a[i][j]=='0' and (i,j) not in d:
                d[i,j]=d[x,y]+1; q.append((i,j))
    print(d.get((n-1,m-1),-1))
