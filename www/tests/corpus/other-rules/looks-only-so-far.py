from collections import deque
m = ["....#", ".##..", "...#.", "#...."]
def bfs(m, s, t, limit=8):
    q = deque([[s]]); seen = {s}
    while q:
        p = q.popleft()
        if p[-1] == t: return p
        if len(p) > limit: continue
        r, c = p[-1]
        for n in (r+1,c),(r-1,c),(r,c+1),(r,c-1):
            if 0 <= n[0] < len(m) and 0 <= n[1] < len(m[0]) and m[n[0]][n[1]] == '.' and n not in seen:
                seen.add(n); q.append(p + [n])
print(bfs(m, (0, 0), (3, 4)))
