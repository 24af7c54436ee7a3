def go(m, start, goal):
    q=[[start]]; seen={start}
    while q:
        p=q.pop(0); r,c=p[-1]
        if (r,c)==goal: return p
        for i,j in (r+1,c),(r-1,c),(r,c+1),(r,c-1):
            i%=len(m); j%=len(m[0])
            if m[i][j]==0 and (i,j) not in seen:
                seen.add((i,j)); q.append(p+[(i,j)])
print(go([[0,0,0,0,0,0],[0,1,0,0,0,0],[0,0,1,0,0,0],[0,0,0,0,0,1]],(1,2),(2,3)))
