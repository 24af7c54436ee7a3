def up(a, i):
    if i > 0 and a[(i - 1) >> 1] > a[i]:
        a[i], a[(i - 1) >> 1] = a[(i - 1) >> 1], a[i]
        up(a, (i - 1) >> 1)

def down(a, i):
    j = min([k for k in (i, 2 * i + 1, 2 * i + 2) if k < len(a)], key=lambda k: a[k])
    if j != i:
        a[i], a[j] = a[j], a[i]
        down(a, j)

def push(heap, x):
    heap += [x]
    up(heap, len(heap) - 1)
    return heap

def pop(heap):
    heap[0], heap[-1] = heap[-1], heap[0]
    x = heap.pop()
    if heap:
        down(heap, 0)
    return x

import heapq
check = [3, 1, 2]
heapq.heapify(check)
