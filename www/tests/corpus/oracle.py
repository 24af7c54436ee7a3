"""Makes one-token slips in right programs, and judges a program with nothing of the checker's. Speaks JSON lines."""

import contextlib
import io
import json
import math
import random
import sys
import tokenize

TESTS = 150
MOST_STEPS = 150_000
SWAPS = [
    ["<", "<=", ">", ">="],
    ["==", "!="],
    ["+", "-", "*"],
    ["and", "or"],
    ["min", "max"],
    ["break", "continue"],
    ["//", "%"],
    ["0", "1", "2"],
    ["pop", "popleft"],
]
MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def slip(source, lines, seed):
    """An operator or a number is changed, a `not` is lost, or a name becomes another from the lines nearby."""
    draw, rows = random.Random(seed), source.splitlines(keepends=True)
    tokens = list(tokenize.generate_tokens(io.StringIO(source).readline))
    variables = compile(source, "", "exec").co_names
    for code in walk(compile(source, "", "exec")):
        variables += code.co_varnames + code.co_cellvars
    tokens = [token for token in tokens if lines[0] <= token.start[0] <= lines[1]]
    while True:
        token = draw.choice(tokens)
        row, text = token.start[0], token.string
        near = [each.string for each in tokens if abs(each.start[0] - row) <= 1 and each.string in variables]
        others = next((swap for swap in SWAPS if text in swap), [""] if text == "not" else near if text in near else [])
        others = [other for other in others if other != text]
        if not others or rows[row - 1].lstrip().startswith(("def ", "import ", "from ", "class ")):
            continue
        line = rows[row - 1][: token.start[1]] + draw.choice(others) + rows[row - 1][token.end[1] :]
        changed = "".join([*rows[: row - 1], line, *rows[row:]])
        with contextlib.suppress(SyntaxError):
            compile(changed, "", "exec")
            return {"source": changed, "before": rows[row - 1].strip(), "after": line.strip()}


def walk(code):
    yield code
    for constant in code.co_consts:
        if hasattr(constant, "co_consts"):
            yield from walk(constant)


def least_costs(edges, start):
    costs = {start: 0}
    while better := {
        b: costs[a] + w for (a, b), w in edges.items() if costs.get(a, math.inf) + w < costs.get(b, math.inf)
    }:
        costs.update(better)
    return costs


def edges_of(grid):
    cells = {(r, c): cost for r, row in enumerate(grid) for c, cost in enumerate(row) if cost}
    return {(a, b): cells[b] for a in cells for dr, dc in MOVES.values() if (b := (a[0] + dr, a[1] + dc)) in cells}


def run(source, call="", stdin=""):
    """What the call returned, and what was printed."""
    steps, names, output = 0, {"__name__": "program"}, io.StringIO()

    def count(*_):
        nonlocal steps
        steps += 1
        if steps > MOST_STEPS:
            raise TimeoutError
        return count

    terminal, sys.stdin = sys.stdin, io.StringIO(stdin)
    sys.settrace(count)
    try:
        with contextlib.redirect_stdout(output):
            exec(source, names)
            return eval(call or "None", names), output.getvalue()
    finally:
        sys.settrace(None)
        sys.stdin = terminal


def answer_on_map(source, style, grid, start, goal):
    """A path, a cost or None."""
    head = "".join(source.splitlines(keepends=True)[:-1])
    walls = [[int(not cost) for cost in row] for row in grid]
    if style == "nine":
        return run(head, f"astar({[[cost or 9 for cost in row] for row in grid]}, {start}, {goal})")[0]
    if style == "letters":
        moves, path = run(head, f"vyhod({walls}, {start}, {goal})")[0], [start]
        for letter in moves if set(moves) <= set(MOVES) else "":
            path.append((path[-1][0] + MOVES[letter][0], path[-1][1] + MOVES[letter][1]))
        return path if set(moves) <= set(MOVES) else None
    if style == "script":
        output = run(f"pole, start, goal = {walls}, {start}, {goal}\n" + source.split("\n", 3)[3])[1]
    elif style == "input":
        rows = "\n".join("".join(".#"[wall] for wall in row) for row in walls)
        output = run(source, stdin=f"{len(grid)} {len(grid[0])}\n{rows}\n")[1]
    else:
        return run(source, f"find_path({grid}, {start}, {goal})")[0]
    return None if int(output) < 0 else int(output)


def is_right(source, style, test):
    if "grid" in test:
        start, goal, edges = tuple(test["start"]), tuple(test["goal"]), edges_of(test["grid"])
        grid = [[int(cost) if cost % 1 == 0 else cost for cost in row] for row in test["grid"]]
        answer = answer_on_map(source, style, grid, start, goal)
    else:
        names = test["names"]
        start, goal = names[test["start"]], names[test["goal"]]
        edges = {(names[a], names[b]): weight for a, b, weight in test["edges"]}
        graph = {a: {b: weight for (first, b), weight in edges.items() if first == a} for a in names}
        if style == "reopen":
            answer = run(
                source, f"find_path({graph}, {dict(zip(names, test['h'], strict=True))}, {start!r}, {goal!r})"
            )[0]
        else:
            lists = {a: list(near.items()) for a, near in graph.items()}
            answer = run(source.rsplit("print(", 1)[0], f"deikstra({lists}, {start!r}, {goal!r})")[0]
    least = least_costs(edges, start).get(goal)
    if answer is None or least is None or isinstance(answer, int):
        return answer == least
    path = [tuple(node) if isinstance(node, list) else node for node in answer]
    return (path[0], path[-1]) == (start, goal) and sum(
        edges[step] for step in zip(path, path[1:], strict=False)
    ) == least


def draw_test(draw, style):
    if style in ("reopen", "graph"):
        names = list("SGABCDE")[: draw.randint(2, 7)]
        pairs = [(a, b) for a in range(len(names)) for b in range(len(names)) if a != b and draw.random() < 0.4]
        edges = {pair: draw.choice([1, 2, 4, 5]) for pair in pairs}
        to_goal = least_costs({(b, a): weight for (a, b), weight in edges.items()}, 1)
        h = [draw.choice([0, to_goal.get(vertex, 9)]) for vertex in range(len(names))]
        return {"names": names, "h": h, "edges": [(*pair, edges[pair]) for pair in pairs], "start": 0, "goal": 1}
    costs = {"astar": [0.5, 1, 3, 5], "dijkstra": [1, 3, 5], "nine": [1, 3, 5]}.get(style, [1])
    rows, cols = draw.randint(2, 7), draw.randint(2, 7)
    cols = rows if style == "script" else cols
    grid = [[0 if draw.random() < 0.2 else draw.choice(costs) for _ in range(cols)] for _ in range(rows)]
    ends = [(draw.randrange(rows), draw.randrange(cols)) for _ in range(2)]
    ends = [(0, 0), (rows - 1, cols - 1)] if style == "input" else ends
    for r, c in ends:
        grid[r][c] = grid[r][c] or 1
    return {"grid": grid, "start": ends[0], "goal": ends[1]}


def is_wrong(source, style, counterexample):
    """On the checker's counterexample, if there is one, or on any random test."""
    draw = random.Random(1)
    tests = [counterexample] * bool(counterexample) + [draw_test(draw, style) for _ in range(TESTS)]
    try:
        return not all(is_right(source, style, test) for test in tests)
    except Exception:
        return True


for request in map(json.loads, sys.stdin):
    print(json.dumps({"slip": slip, "is_wrong": is_wrong}[request.pop("name")](**request)), flush=True)
