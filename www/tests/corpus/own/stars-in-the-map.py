maze=[list(r) for r in ["#########","#S..#...#","#.#.#.#.#","#.#...#E#","#########"]]
def find(ch):
    for y,row in enumerate(maze):
        if ch in row: return row.index(ch), y
def solve():
    start,end=find("S"),find("E")
    q=[start]; prev={start:None}
    while q:
        x,y=q.pop(0)
        for n in (x+1,y),(x-1,y),(x,y+1),(x,y-1):
            if maze[n[1]][n[0]]!="#" and n not in prev:
                prev[n]=(x,y); q.append(n)
    if end not in prev:
        print("нет"); return
    c=prev[end]
    while c!=start:
        maze[c[1]][c[0]]="*"; c=prev[c]
solve()
for r in maze: print("".join(r))
