from collections import deque
def solve(start, goal):
    t = lambda b: tuple(map(tuple,b))
    q = deque([(t(start),0)]); seen={t(start)}
    while q:
        b,d = q.popleft()
        if b == t(goal): return d
        r,c = [(i,j) for i in range(3) for j in range(3) if b[i][j]==0][0]
        for i,j in (r+1,c),(r-1,c),(r,c+1),(r,c-1):
            if 0<=i<3 and 0<=j<3:
                n=[list(x) for x in b]; n[r][c],n[i][j]=n[i][j],0
                if t(n) not in seen:
                    seen.add(t(n)); q.append((t(n),d+1))
print(solve([[1,2,3],[4,0,6],[7,5,8]],[[1,2,3],[4,5,6],[7,8,0]]))
