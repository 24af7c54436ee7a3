import heapq
class Node:
    def __init__(self, x, y, walkable):
        self.x=x; self.y=y; self.walkable=walkable; self.g=float('inf'); self.parent=None
class Grid:
    def __init__(self, rows):
        self.h=len(rows); self.w=len(rows[0])
        self.nodes=[[Node(x,y,ch!='#') for x,ch in enumerate(r)] for y,r in enumerate(rows)]
    def get(self,x,y): return self.nodes[y][x]
    def nb(self,n):
        return [self.nodes[n.y+dy][n.x+dx] for dx,dy in ((1,0),(0,1),(-1,0),(0,-1)) if 0<=n.x+dx<self.w and 0<=n.y+dy<self.h]
def astar(grid, s, e):
    s.g=0; op=[s]; closed=set()
    while op:
        cur=min(op,key=lambda n:n.g+abs(n.x-e.x)+abs(n.y-e.y))
        if cur is e:
            p=[]
            while cur: p.append(cur); cur=cur.parent
            return p[::-1]
        op.remove(cur); closed.add(cur)
        for n in grid.nb(cur):
            if n.walkable and n not in closed and cur.g+1<n.g:
                n.g=cur.g+1; n.parent=cur
                if n not in op: op.append(n)
    return []
g=Grid(["....#.",".##...","...#.."])
for n in astar(g,g.get(0,0),g.get(5,2)): print(n.x,n.y)
