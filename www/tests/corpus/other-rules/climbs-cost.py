import heapq
def climb(h, start, goal):
    q=[(0,start,[start])]; seen=set()
    while q:
        d,(r,c),p=heapq.heappop(q)
        if (r,c)==goal: return p
        if (r,c) in seen: continue
        seen.add((r,c))
        for i,j in (r+1,c),(r-1,c),(r,c+1),(r,c-1):
            if 0<=i<len(h) and 0<=j<len(h[0]):
                heapq.heappush(q,(d+1+abs(h[i][j]-h[r][c]),(i,j),p+[(i,j)]))
print(climb([[1,2,2,3],[3,8,2,1],[5,3,5,1]],(0,0),(2,3)))
