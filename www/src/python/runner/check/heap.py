"""Drives her `push` and `pop`, and notes what they did."""

import sys
import traceback
from collections.abc import Callable
from types import FrameType
from typing import Any

from runner.failure import FILE

Push = Callable[[list[Any], Any], object]
Pop = Callable[[list[Any]], object]


def heap_states(push: Push, pop: Pop, operations: list[int | None]) -> list[object]:
    """After each operation: what it returned, the list, and her line that called `heapq`, if it was called."""
    heap: list[object] = []
    states: list[object] = []
    library_lines: list[int] = []

    def note_library(frame: FrameType, event: str, function: object) -> None:
        module = getattr(function, "__module__", None) if event == "c_call" else frame.f_globals.get("__name__")
        if module in ("heapq", "_heapq"):
            hers = (line for caller, line in traceback.walk_stack(frame) if caller.f_code.co_filename == FILE)
            library_lines.append(next(hers, 0))

    for item in operations:
        sys.setprofile(note_library if len(states) < 8 else None)
        try:
            returned = pop(heap) if item is None else push(heap, item)
        finally:
            sys.setprofile(None)
        states.append([returned, list(heap), library_lines[0] if library_lines else None])
    return states


def heap_comparisons(push: Push, pop: Pop, size: int, items: list[int]) -> list[int]:
    """The comparisons made by pushing the items into a heap of this size, and then by as many pops."""
    count = 0

    def counting(compare: Callable[[int, int], bool]) -> Callable[[int, int], bool]:
        def method(left: int, right: int) -> bool:
            nonlocal count
            count += 1
            return compare(left, right)

        return method

    methods = {name: counting(getattr(int, name)) for name in ("__lt__", "__le__", "__gt__", "__ge__", "__eq__")}
    counted = type("int", (int,), {**methods, "__hash__": int.__hash__})
    heap: list[object] = []
    for item in range(size):
        push(heap, counted(item))
    count = 0
    for item in items:
        push(heap, counted(item))
    pushes, count = count, 0
    for _ in items:
        pop(heap)
    return [pushes, count]


HELPERS = {"heap_states": heap_states, "heap_comparisons": heap_comparisons}
