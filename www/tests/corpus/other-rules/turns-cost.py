import heapq
def go(m, start, goal):
    q=[(0,start,None,[start])]; seen=set()
    while q:
        q.sort(key=lambda e:e[0])
        d,(r,c),k,p=q.pop(0)
        if (r,c)==goal: return p
        if (r,c,k) in seen: continue
        seen.add((r,c,k))
        for z,(i,j) in enumerate(((r+1,c),(r-1,c),(r,c+1),(r,c-1))):
            if 0<=i<len(m) and 0<=j<len(m[0]) and m[i][j]==0:
                q.append((d+1+(10 if k is not None and z!=k else 0),(i,j),z,p+[(i,j)]))
print(go([[0,0,0,0],[0,1,0,0],[0,0,1,0]],(0,0),(2,3)))
