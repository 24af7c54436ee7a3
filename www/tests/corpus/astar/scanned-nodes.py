class Node:
    def __init__(self, parent=None, position=None):
        self.parent = parent
        self.position = position
        self.g = self.h = self.f = 0

    def __eq__(self, other):
        return self.position == other.position


def find_path(maze, start, end):
    open_list = [Node(None, start)]
    closed_list = []
    while len(open_list) > 0:
        index = 0
        for i, item in enumerate(open_list):
            if item.f < open_list[index].f:
                index = i
        current = open_list.pop(index)
        closed_list.append(current)
        if current.position == end:
            path = []
            while current is not None:
                path.append(current.position)
                current = current.parent
            return path[::-1]
        for dx, dy in [(0, -1), (0, 1), (-1, 0), (1, 0)]:
            x, y = current.position[0] + dx, current.position[1] + dy
            if x > len(maze) - 1 or x < 0 or y > len(maze[0]) - 1 or y < 0:
                continue
            if maze[x][y] == 0:
                continue
            child = Node(current, (x, y))
            if child in closed_list:
                continue
            child.g = current.g + maze[x][y]
            child.h = 0.5 * (abs(x - end[0]) + abs(y - end[1]))
            child.f = child.g + child.h
            if any(child == other and child.g >= other.g for other in open_list):
                continue
            open_list.append(child)
