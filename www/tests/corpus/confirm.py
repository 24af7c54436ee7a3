"""Confirms counterexamples under a plain python3, sharing no code with the checker. Prints whether each one fails."""

import contextlib
import functools
import io
import itertools
import json
import math
import queue
import sys

# With one thread, a get from an empty queue would wait for ever.
queue.Queue.get = functools.partialmethod(queue.Queue.get, block=False)


class TooLong(BaseException):
    pass


def called(source, call):
    """The value of the call's last line. The demo at the foot of a file may fail as it likes."""
    lines = 0

    def count(frame, event, arg):
        nonlocal lines
        lines += 1
        if lines > 300_000:
            raise TooLong
        return count

    scope = {"__name__": "__confirmed__"}
    sys.modules["__confirmed__"] = sys.modules[__name__]
    *first, last = call.split("\n")
    with contextlib.redirect_stdout(io.StringIO()):
        with contextlib.suppress(Exception):
            exec(source.replace("import matplotlib.pyplot as plt", ""), scope)
        sys.settrace(count)
        try:
            exec("\n".join(first), scope)
            return eval(last, scope), scope
        finally:
            sys.settrace(None)


def moves_on(grid):
    cells = {(r, c): cost for r, row in enumerate(grid) for c, cost in enumerate(row) if cost}
    return {
        (r, c): {n: cells[n] for n in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if n in cells} for r, c in cells
    }


def distances(moves, start):
    least = {start: 0}
    for _ in moves:
        for node in list(least):
            for near, cost in moves[node].items():
                least[near] = min(least.get(near, math.inf), least[node] + cost)
    return least


def is_right(test, value, scope):
    given = test["input"]
    if given["kind"] == "heap":
        heap, items = [], []
        for item in given["operations"]:
            if item is not None:
                scope["push"](heap, item)
                items = sorted([*items, item])
            elif scope["pop"](heap) != items.pop(0):
                return False
            if sorted(heap) != items or any(heap[i] < heap[(i - 1) // 2] for i in range(1, len(heap))):
                return False
        return True
    if given["kind"] == "table":
        moves = moves_on(given["grid"])
        label = {(r, c): each for r, row in enumerate(value) for c, each in enumerate(row) if each != -1}
        return label.keys() == moves.keys() and all(
            (label[a] == label[b]) == (b in distances(moves, a)) for a in moves for b in moves
        )
    if given["kind"] == "graph":
        moves, start, goal = scope["graph"], test["vertices"][given["start"]], test["vertices"][given["goal"]]
    else:
        moves, start, goal = moves_on(given["grid"]), tuple(given["start"]), tuple(given["goal"])
    least = distances(moves, start).get(goal)
    if least != test.get("expected"):
        sys.exit(f"the least cost is {least}")
    if value is None or least is None:
        return value is None and least is None
    path = [node if isinstance(node, str) else tuple(node) for node in value]
    return (path[0], path[-1]) == (start, goal) and sum(moves[a][b] for a, b in itertools.pairwise(path)) == least


test = json.load(sys.stdin)
try:
    print("passes" if is_right(test, *called(test["source"], test["call"]["text"])) else "fails")
except (Exception, TooLong):
    print("fails")
