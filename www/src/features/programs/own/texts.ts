/** A search as games have it: its own names, a map of text, a path from the goal, and a mistake. */
export const EXAMPLE = `import heapq

LEVEL = ["....#...",
         ".##.#.#.",
         "......#."]


def guess(a, b):
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def route(hero, chest, level):
    heap = [(0, hero)]
    back, steps = {hero: None}, {hero: 0}
    while heap:
        x, y = heapq.heappop(heap)[1]
        if (x, y) == chest:
            way = [chest]
            while back[way[-1]]:
                way.append(back[way[-1]])
            return way
        for to in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            inside = 0 <= to[0] < len(level[0]) and 0 <= to[1] < len(level)
            if inside and level[to[1]][to[0]] != "#" and steps[x, y] + 1 < steps.get(to, 999):
                back[to], steps[to] = (x, y), steps[x, y] + 1
                heapq.heappush(heap, (steps[to] + guess(to, chest), to))
    return False


print(route((0, 0), (7, 2), LEVEL))
`;

export function withDemo(source: string, call: string): string {
  return `${source.trimEnd()}\n\n\n# Пример для проверки. Поправь данные, если у тебя они записываются иначе.\n${call}\n`;
}
