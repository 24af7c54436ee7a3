"""Watches `find_path` on one map: which cells it looks at in each round of its loop, and what it returns."""

import ast
import sys
from collections import Counter
from types import FrameType
from typing import NotRequired, TypedDict

from runner.check.loading import definitions_of
from runner.failure import FILE, Failed, Failure
from runner.reads import watched_grid

FUNCTION = "find_path"


class SeenRun(TypedDict):
    """Cells are numbered in reading order. `path` is empty for `None`, and absent for what is no list of cells."""

    rounds: list[list[int]]
    path: NotRequired[list[int]]
    failure: NotRequired[Failure]
    lacksFunction: NotRequired[bool]


class Rounds:
    """Sorts the reads of the map by the round of the outermost `while` in which they happen."""

    def __init__(self, tree: ast.Module, rows: int, cols: int) -> None:
        self._rows, self._cols = rows, cols
        loops = [node for node in ast.walk(tree) if isinstance(node, ast.While)]
        # A loop is known by the line on which each of its rounds begins. Outer loops come first, so they win.
        self._loop_at = {
            line: loop.body[0].lineno
            for loop in reversed(loops)
            for line in range(loop.lineno, (loop.end_lineno or loop.lineno) + 1)
        }
        self._visits: Counter[int] = Counter()
        self.cells: dict[tuple[int, int], list[int]] = {}

    def on_step(self, _: FrameType, line: int) -> None:
        self._visits[line] += 1

    def on_read(self, row: int, col: int) -> None:
        loop, cell = self._running_loop(), self.number_of((row, col))
        if loop is not None and cell is not None:
            self.cells.setdefault((loop, self._visits[loop]), []).append(cell)

    def number_of(self, cell: object) -> int | None:
        match cell:
            case [int(row), int(col)] if 0 <= row < self._rows and 0 <= col < self._cols:
                return row * self._cols + col
        return None

    def _running_loop(self) -> int | None:
        loop = None
        frame: FrameType | None = sys._getframe()
        while frame:
            if frame.f_code.co_filename == FILE:
                loop = self._loop_at.get(frame.f_lineno, loop)
            frame = frame.f_back
        return loop


def run(source: str, grid: list[list[float]], start: list[int], goal: list[int], budget: int) -> SeenRun:
    try:
        definitions = definitions_of(source)
        definitions.load([FUNCTION])
    except Failed as failed:
        return SeenRun(rounds=[], failure=failed.failure)
    program = definitions.program
    find_path = program.namespace.get(FUNCTION)
    if not callable(find_path):
        return SeenRun(rounds=[], lacksFunction=True)
    rounds = Rounds(program.tree, len(grid), len(grid[0]))
    seen = SeenRun(rounds=[])
    try:
        watched = watched_grid(grid, rounds.on_read)
        answer = program.call(find_path, watched, tuple(start), tuple(goal), budget=budget, on_step=rounds.on_step)
    except Failed as failed:
        seen["failure"] = definitions.first_cause(failed.failure)
    else:
        if answer is None:
            seen["path"] = []
        elif isinstance(answer, list | tuple) and answer:
            cells = [cell for cell in map(rounds.number_of, answer) if cell is not None]
            if len(cells) == len(answer):
                seen["path"] = cells
    seen["rounds"] = list(rounds.cells.values())
    return seen
