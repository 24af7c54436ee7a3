def solve(m, s, e, seen=None):
    seen = seen or {s}
    if s == e: return []
    for d in (0,1),(1,0),(0,-1),(-1,0):
        t = (s[0]+d[0], s[1]+d[1])
        if 0 <= t[0] < len(m) and 0 <= t[1] < len(m[0]) and m[t[0]][t[1]] == "." and t not in seen:
            seen.add(t)
            r = solve(m, t, e, seen)
            if r is not None: return [t] + r

print(solve(["..#.", "....", ".#.."], (0, 0), (2, 3)))
