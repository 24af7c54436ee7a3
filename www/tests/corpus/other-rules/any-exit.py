from collections import deque
maze=["#######",
      "#S..#.#",
      "#.#.#.#",
      "#.#....",
      "#######"]
def escape(maze):
    s=[(r,c) for r,row in enumerate(maze) for c,x in enumerate(row) if x=="S"][0]
    q=deque([[s]]); seen={s}
    while q:
        p=q.popleft(); r,c=p[-1]
        if r in (0,len(maze)-1) or c in (0,len(maze[0])-1): return p
        for i,j in (r+1,c),(r-1,c),(r,c+1),(r,c-1):
            if maze[i][j]!="#" and (i,j) not in seen:
                seen.add((i,j)); q.append(p+[(i,j)])
print(escape(maze))
