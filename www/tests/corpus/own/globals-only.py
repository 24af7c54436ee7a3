maze = [[0, 0, 1, 0], [0, 1, 0, 0], [0, 0, 0, 0], [1, 0, 0, 0]]
N = 4
start = (0, 0)
finish = (3, 3)
def wave():
    d = {start: 1}
    q = [start]
    for x, y in q:
        for c in (x+1,y),(x-1,y),(x,y+1),(x,y-1):
            if 0 <= c[0] < N and 0 <= c[1] < N and not maze[c[0]][c[1]] and c not in d:
                d[c] = d[x,y] + 1
                q.append(c)
    return d.get(finish)
print(wave())
