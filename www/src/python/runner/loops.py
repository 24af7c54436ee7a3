"""Finds the loop that a program is stuck in, and whether it can be proved never to end."""

import ast
import contextlib
import itertools
import pickle
from types import FrameType, FunctionType, ModuleType

from runner.failure import FILE, Failure, stopped

# With any other import, such as `random` or `time`, the same variables need not lead to the same next step.
PURE_MODULES = {"__future__", "bisect", "collections", "copy", "dataclasses", "heapq", "itertools", "math", "typing"}
STATES_COMPARED = 40
# Variables that only grow will not repeat, and writing them down is dear.
MOST_GROWTHS = 4
LARGEST_STATE_BYTES = 100_000
DEEP_RECURSION = 900

Loop = ast.While | ast.For


class SmallFile:
    """Refuses a state that is too large to compare, before much time is spent on it."""

    def __init__(self) -> None:
        self.content = bytearray()

    def write(self, piece: bytes, /) -> None:
        self.content += piece
        if len(self.content) > LARGEST_STATE_BYTES:
            raise OverflowError


class LastSteps:
    """Is shown the last steps of a budget: first to find the loop, then to compare the states at its head."""

    def __init__(self, tree: ast.Module, count: int) -> None:
        self._tree = tree
        self._steps_to_locate = max(count * 3 // 4, 1)
        self._lines: dict[FrameType, set[int]] = {}
        self._stuck: tuple[FrameType, Loop] | None = None
        self._states: list[bytes] = []
        self._is_comparing = False
        self._is_endless = False

    def see(self, frame: FrameType, line: int) -> None:
        if self._steps_to_locate > 0:
            self._lines.setdefault(frame, set()).add(line)
            self._steps_to_locate -= 1
            if self._steps_to_locate == 0:
                self._locate(frame)
        elif self._stuck and self._is_comparing and frame is self._stuck[0]:
            self._compare(*self._stuck, line)

    def failure(self, frame: FrameType, line: int) -> Failure:
        if len(_stack(frame)) > DEEP_RECURSION:
            return stopped("recursion", line)
        return {**stopped("steps", self._stuck[1].lineno if self._stuck else line), "endless": self._is_endless}

    def _locate(self, innermost: FrameType) -> None:
        frame = next(frame for frame in reversed(_stack(innermost)) if frame in self._lines)
        loops = [node for node in ast.walk(self._tree) if isinstance(node, Loop)]
        around = [loop for loop in loops if all(_holds(loop, line) for line in self._lines[frame])]
        if not around:
            return
        loop = max(around, key=lambda loop: loop.lineno)
        self._stuck = (frame, loop)
        # A `for` keeps its place in an iterator that no variable shows, and a generator's caller is not seen.
        has_generators = any(isinstance(node, ast.Yield | ast.YieldFrom) for node in ast.walk(loop))
        self._is_comparing = isinstance(loop, ast.While) and not has_generators and _is_pure(self._tree)

    def _compare(self, frame: FrameType, loop: Loop, line: int) -> None:
        if not _holds(loop, line):
            self._is_comparing = False
        elif line == loop.lineno and not _has_inner_loop_on_head(loop):
            state = _state(frame)
            self._is_endless = state in self._states
            sizes = [len(earlier) for earlier in self._states[-MOST_GROWTHS - 1 :]]
            is_growing = sum(size < later for size, later in itertools.pairwise(sizes)) == MOST_GROWTHS
            if state is None or self._is_endless or is_growing or len(self._states) == STATES_COMPARED:
                self._is_comparing = False
            else:
                self._states.append(state)


def _stack(frame: FrameType | None) -> list[FrameType]:
    frames = []
    while frame:
        if frame.f_code.co_filename == FILE:
            frames.append(frame)
        frame = frame.f_back
    return frames


def _holds(loop: Loop, line: int) -> bool:
    return loop.lineno <= line <= (loop.end_lineno or loop.lineno)


def _has_inner_loop_on_head(loop: Loop) -> bool:
    """Whether a step on the loop's first line may be something other than the start of a round."""
    nodes = [node for node in ast.walk(loop) if isinstance(node, ast.ListComp | ast.SetComp | ast.DictComp)]
    return any(node.lineno == loop.lineno for node in nodes)


def _is_pure(tree: ast.Module) -> bool:
    names = {alias.name for node in ast.walk(tree) if isinstance(node, ast.Import) for alias in node.names}
    names |= {node.module or "" for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)}
    return names <= PURE_MODULES


def _state(frame: FrameType) -> bytes | None:
    """Every variable that the loop can reach, or None if some of them cannot be written down."""
    variables = [*frame.f_globals.items(), *frame.f_locals.items()]
    with contextlib.suppress(Exception):
        state = SmallFile()
        # Not the pickler written in C: on a long chain of parents it overflows WebAssembly's stack, which is fatal.
        pickler = pickle._Pickler(state, protocol=3)
        pickler.dump([(name, _data_in(value)) for name, value in variables if not name.startswith("__")])
        return bytes(state.content)
    return None


def _data_in(value: object) -> object:
    if isinstance(value, ModuleType):
        return None
    if isinstance(value, FunctionType):
        return (value.__defaults__, vars(value), [cell.cell_contents for cell in value.__closure__ or ()])
    if isinstance(value, type):
        return [_data_in(field) for name, field in vars(value).items() if not name.startswith("__")]
    return value
