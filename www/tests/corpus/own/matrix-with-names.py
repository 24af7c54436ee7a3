names = ['A', 'B', 'C', 'D', 'E']
W = [[0, 2, 4, 0, 0],
     [2, 0, 1, 7, 0],
     [4, 1, 0, 3, 9],
     [0, 7, 3, 0, 2],
     [0, 0, 9, 2, 0]]
def deikstra(ot, do):
    s, t = names.index(ot), names.index(do)
    N = len(W)
    active = [True] * N
    R = [30000] * N
    P = [-1] * N
    R[s] = 0
    for i in range(N):
        minDist = 30001
        for j in range(N):
            if active[j] and R[j] < minDist:
                minDist = R[j]
                kMin = j
        active[kMin] = False
        for j in range(N):
            if W[kMin][j] > 0 and R[kMin] + W[kMin][j] < R[j]:
                R[j] = R[kMin] + W[kMin][j]
                P[j] = kMin
    if R[t] == 30000:
        return None
    put = ''
    while t != -1:
        put = names[t] + put
        t = P[t]
    return put
print(deikstra('A', 'E'))
