"""Runs her whole file as it is, but for the data that a test replaces, as far as one search and its answer."""

import ast
import functools
import random
import sys
from collections.abc import Iterator
from types import CodeType, FrameType
from typing import Any, NotRequired, TypedDict

from runner.check import arrays
from runner.check.searches import Search, candidates
from runner.check.sites import hooked
from runner.check.surroundings import Surroundings
from runner.check.values import described, fields_of, table_in
from runner.failure import FILE
from runner.program import OnStep, Program
from runner.reads import OnRead, watched_grid

# A game's loop only draws from here on.
MOST_ABSENT_CALLS = 500
MOST_PARTS = 4

# Where an answer may be: "returned", "printed", "local" or "global"; and a name such as `search()[0]` or `self.path`.
Tap = tuple[str, str]


class Plan(TypedDict):
    """Which call of which group of searches, its data as Python by the key of a slot, and what to bring back."""

    group: int
    call: int
    given: list[tuple[str, str]]
    input: NotRequired[str | None]
    repair: NotRequired[int | None]
    taps: NotRequired[list[Tap] | None]


class Finished(BaseException):
    """The answer is in, so the rest of the file need not run."""


class Skipped(BaseException):
    """Raised in place of each search before the chosen one."""


class Demo:
    def __init__(self, program: Program, plan: Plan, on_read: OnRead | None = None) -> None:
        self.program = program
        self.searches = groups_of(program)[plan["group"]]
        self.surroundings = Surroundings(plan.get("input"), self._on_absent_call, self._awaits_blank)
        self.is_open = self.has_left = self.is_finished = False
        # Her file changed the data of the test before the search got them, as in `grid[0][0] = 0`.
        self.is_altered = False
        self._given: list[tuple[object, str]] = []
        self.result: object = None
        self._plan = plan
        self._taps = None if (taps := plan.get("taps")) is None else {(origin, name) for origin, name in taps}
        self._on_read = on_read
        self._found: dict[Tap, object] = {}
        self._calls = self._absent_calls = self._printed_before = 0
        self._frame: FrameType | None = None

    def run(self) -> object:
        """To be called under a budget. Returns what the search returned."""
        program, limit = self.program, sys.getrecursionlimit()
        hooks = {"__open__": self._open, "__leave__": self._leave, "__skipped__": self._skipped, **self._hooks()}
        program.namespace.clear()
        program.name_module("__main__")
        program.namespace["__builtins__"] = {**self.surroundings.builtins(), **hooks}
        self.surroundings.attach_sample()
        random.seed(0)
        try:
            exec(self._code(), program.namespace)
        except (Finished, SystemExit):
            pass
        finally:
            sys.setrecursionlimit(limit)
            self._collect_last()
        return self.result

    def watching(self, on_step: OnStep | None) -> OnStep | None:
        """The same, but blind to what comes before the search."""

        def once_open(frame: FrameType, line: int) -> None:
            if on_step and self.is_open and not self.is_finished:
                on_step(frame, line)

        return once_open if on_step else None

    def answers(self) -> list[object]:
        return [[origin, name, value] for (origin, name), value in self._found.items()]

    def _code(self) -> CodeType:
        plan = self._plan
        keys = frozenset(key for keys, _ in plan["given"] for key in keys.split(","))
        return code_of(self.program, plan["group"], keys, "__given__", plan["call"] > 0)

    def _hooks(self) -> dict[str, object]:
        texts = {key: text for keys, text in self._plan["given"] for key in keys.split(",")}
        return {"__given__": lambda key: self._value_of(texts[key]), "__loop__": lambda: None}

    def _value_of(self, text: str) -> Any:
        value = self._evaluated(text)
        is_grid = type(value) is list and value and all(type(row) is list for row in value)
        value = watched_grid(value, self._on_read) if self._on_read and is_grid else value
        if isinstance(value, list | dict | set):
            self._given.append((value, text))
        return value

    def _evaluated(self, text: str) -> Any:
        return table_in(text) or eval(_compiled(text), self.program.namespace, {"np": arrays.MODULE})

    def _differs(self, value: object, text: str) -> bool:
        """Objects of hers that are never equal show nothing."""
        fresh = self._evaluated(text)
        return False if value == fresh else bool(fresh == self._evaluated(text))

    def _open(self, search: int) -> None:
        frame = sys._getframe(1)
        if self._frame and self._frame is not frame and self._frame in callers(frame):
            return
        self._frame, self._calls = frame, self._calls + 1
        self._begin(self.searches[search], frame)

    def _begin(self, _: Search, frame: FrameType) -> None:
        if self._calls <= self._plan["call"]:
            raise Skipped
        if self.is_open:
            self._finish()
        self.is_altered = any(self._differs(value, text) for value, text in self._given)
        for key, text in self._plan["given"]:
            if key.startswith("@"):
                _refill(eval(key[1:], frame.f_globals, dict(frame.f_locals)), self._evaluated(text))
        # Only now, as making her objects for a test is no step of her search.
        self.is_open, self._printed_before = True, self.program.printed

    def _leave(self, value: object) -> object:
        frame = sys._getframe(1)
        is_search = frame is self._frame
        if is_search:
            self._frame = None
        if not self.is_open or self.is_finished:
            return value
        if is_search:
            self.has_left, self.result = True, value
            if frame.f_locals is not frame.f_globals:
                self._collect("local", dict(frame.f_locals))
        elif not self.has_left or (frame.f_back and frame.f_back.f_code is frame.f_code):
            return value
        if frame.f_locals is not frame.f_globals:
            self._collect("returned", {f"{frame.f_code.co_name}()": value})
        if self._taps is not None and all(self._is_past(tap, frame.f_code.co_name) for tap in self._taps):
            self._finish()
        return value

    def _is_past(self, tap: Tap, function: str) -> bool:
        return tap[0] == "local" or tap in self._found or tap[1].startswith(f"{function}()")

    def _skipped(self) -> tuple[type[BaseException], ...]:
        return (Skipped, Exception) if self._calls and not self.is_open else ()

    def _awaits_blank(self, line: int) -> bool:
        """She is still reading her data, in a `while` loop that has no way to catch the end of the input."""
        blocks = (node for node in ast.walk(self.program.tree) if isinstance(node, ast.While | ast.Try))
        around = {type(node) for node in blocks if node.lineno <= line <= (node.end_lineno or line)}
        return not self.is_open and around == {ast.While}

    def _on_absent_call(self) -> None:
        self._absent_calls += self.has_left
        if self._absent_calls > MOST_ABSENT_CALLS:
            self._finish()

    def _finish(self) -> None:
        self._collect_last()
        self.is_finished = True
        raise Finished

    def _collect_last(self) -> None:
        if not self.is_finished:
            self._collect("printed", {"": self.program.output[self._printed_before :]})
            self._collect("global", self.program.namespace if self.has_left else {})

    def _collect(self, origin: str, variables: dict[str, Any]) -> None:
        if self._taps is not None and all(wanted != origin for wanted, _ in self._taps):
            return
        for name, value in list(variables.items()):
            if not name.startswith("__") and not callable(value):
                for label, part in _parts(name, value, origin == "returned"):
                    if (origin, label) not in self._found and (self._taps is None or (origin, label) in self._taps):
                        self._found[origin, label] = part if origin == "printed" else described(part)


@functools.lru_cache(maxsize=4)
def groups_of(program: Program) -> list[list[Search]]:
    return candidates(program.tree)


@functools.lru_cache(maxsize=16)
def code_of(program: Program, group: int, keys: frozenset[str], hook: str, skips: bool) -> CodeType:
    return program.compiled(hooked(program.tree, groups_of(program)[group], keys, hook, skips))


def callers(frame: FrameType | None) -> Iterator[FrameType]:
    """Her frames, from this one outwards."""
    while frame:
        if frame.f_code.co_filename == FILE:
            yield frame
        frame = frame.f_back


@functools.lru_cache(maxsize=256)
def _compiled(text: str) -> CodeType:
    return compile(text, "<call>", "eval")


def _refill(container: Any, items: Any) -> None:
    container.clear()
    (container.update if isinstance(container, dict | set) else container.extend)(items)


def _parts(name: str, value: object, is_returned: bool) -> Iterator[tuple[str, object]]:
    """The value and its parts, as in `return path, cost` or `self.path`."""
    yield name, value
    if is_returned and isinstance(value, tuple | list) and len(value) <= MOST_PARTS:
        # One table over and over is a list gone wrong, and not several answers.
        if not all(isinstance(part, dict) and part is value[0] for part in value):
            yield from ((f"{name}[{index}]", part) for index, part in enumerate(value))
    elif is_returned and isinstance(value, dict) and len(value) <= 2 * MOST_PARTS:
        yield from ((f"{name}[{key!r}]", part) for key, part in value.items() if isinstance(key, str) and key[2:])
    else:
        yield from ((f"{name}.{field}", part) for field, part in fields_of(value).items())
