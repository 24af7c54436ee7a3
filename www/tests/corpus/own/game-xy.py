import pygame
from heapq import heappush, heappop

WIDTH, HEIGHT = 5, 3
TILE = 40
level = ["..#..",
         ".##.#",
         "....."]

def passable(x, y):
    return 0 <= x < WIDTH and 0 <= y < HEIGHT and level[y][x] != "#"

def route(a, b):
    heap, back, cost = [(0, a)], {a: None}, {a: 0}
    while heap:
        _, (x, y) = heappop(heap)
        if (x, y) == b:
            steps, cell = [], b
            while cell != a:
                steps.append(cell)
                cell = back[cell]
            return steps
        for near in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if passable(*near) and cost[x, y] + 1 < cost.get(near, 999):
                cost[near], back[near] = cost[x, y] + 1, (x, y)
                heappush(heap, (cost[near] + abs(near[0] - b[0]) + abs(near[1] - b[1]), near))
    return False

pygame.init()
screen = pygame.display.set_mode((WIDTH * TILE, HEIGHT * TILE))
while True:
    for x, y in route((0, 0), (4, 0)):
        pygame.draw.rect(screen, "red", (x * TILE, y * TILE, TILE, TILE))
