"""Drives her `push` and `pop`, and notes what they did."""

import operator
import sys
import traceback
from collections.abc import Callable
from types import FrameType
from typing import Any

from runner.failure import FILE

LOOKS = "lt le gt ge eq int float neg pos abs add radd sub rsub mul rmul"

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
    """The work of pushing the items into a heap of this size, and then of as many pops.

    A call's work is its comparisons, or else the items that it looks at or moves, as a sort with a key does.
    """
    count = 0

    def counting(method: Callable[..., object]) -> Callable[..., object]:
        def counted_method(*operands: int) -> object:
            nonlocal count
            count += 1
            return method(*operands)

        return counted_method

    methods = {f"__{name}__": counting(getattr(int, f"__{name}__")) for name in LOOKS.split()}
    counted = type("int", (int,), {**methods, "__hash__": int.__hash__})
    heap: list[object] = []

    def work(call: Callable[..., object], *item: object) -> int:
        before, earlier = list(heap), count
        call(heap, *item)
        return max(count - earlier, sum(map(operator.is_not, before, heap)))

    for item in range(size):
        push(heap, counted(item))
    return [sum(work(push, counted(item)) for item in items), sum(work(pop) for _ in items)]


HELPERS = {"heap_states": heap_states, "heap_comparisons": heap_comparisons}
