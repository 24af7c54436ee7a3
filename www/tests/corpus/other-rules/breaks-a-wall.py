from collections import deque
def shortest(grid, k):
    n,m=len(grid),len(grid[0])
    q=deque([(0,0,k,0)]); seen={(0,0,k)}
    while q:
        r,c,left,d=q.popleft()
        if (r,c)==(n-1,m-1): return d
        for i,j in (r+1,c),(r-1,c),(r,c+1),(r,c-1):
            if 0<=i<n and 0<=j<m and left-grid[i][j]>=0 and (i,j,left-grid[i][j]) not in seen:
                seen.add((i,j,left-grid[i][j])); q.append((i,j,left-grid[i][j],d+1))
    return -1
print(shortest([[0,0,0],[1,1,0],[0,0,0],[0,1,1],[0,0,0]],1))
