from dataclasses import dataclass

@dataclass(frozen=True)
class Point:
    x: int
    y: int

def manhattan(a, b):
    return abs(a.x - b.x) + abs(a.y - b.y)

def a_star(begin, finish, world, heuristic):
    waiting = [(0, [begin])]
    done = set()
    while waiting:
        waiting.sort(key=lambda item: item[0] + heuristic(item[1][-1], finish))
        cost, path = waiting.pop(0)
        p = path[-1]
        if p == finish:
            return cost, path
        if p in done:
            continue
        done.add(p)
        for q in Point(p.x + 1, p.y), Point(p.x - 1, p.y), Point(p.x, p.y + 1), Point(p.x, p.y - 1):
            if 0 <= q.y < len(world) and 0 <= q.x < len(world[0]) and world[q.y][q.x] > 0:
                waiting.append((cost + world[q.y][q.x], path + [q]))
    return "Пути нет"

WORLD = [[1, 1, 4, 1], [1, 0, 4, 1], [1, 2, 1, 1]]
print(a_star(Point(0, 0), Point(3, 1), WORLD, manhattan))
