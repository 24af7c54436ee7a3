"""One call under close watch: what enters and leaves each of her collections, and on which line."""

import ast
import re
import sys
from collections import Counter, deque
from collections.abc import Iterator, Mapping
from types import FrameType
from typing import Any

from runner.check import repairs
from runner.check.calls import Call, outcome_of
from runner.check.loading import definitions_of
from runner.check.searches import called_name
from runner.check.values import cell_of, fields_of, is_number
from runner.failure import FILE
from runner.program import Program

MOST_CHANGES = 900
MOST_NUMBERS = 60
LARGEST_COLLECTION = 200
ACTS = (ast.Assign, ast.AnnAssign, ast.AugAssign, ast.NamedExpr, ast.Delete, ast.Call)
CHOOSERS = ("min", "sorted", "sort")
PRIORITY_NAME = re.compile(r"f|f_?(cost|score|value)|priority|total.*", re.IGNORECASE)

# Numbers, cells, names of vertices, and None for anything else.
Entry = tuple[object, ...]


def run(source: str, call: Call) -> dict[str, object]:
    definitions = definitions_of(source)
    observer = Observer(definitions.program)
    sys.setprofile(observer.on_return)
    try:
        outcome = outcome_of(definitions, call, observer.on_step, observer.on_read)
    finally:
        sys.setprofile(None)
    # A call that was cut short may be in the middle of a swap.
    if outcome["steps"] <= call["budget"]:
        observer.look()
    return {
        "changes": observer.changes,
        "negativeReads": observer.negative_reads[:MOST_CHANGES],
        "idleContinues": observer.idle_continues[:MOST_CHANGES],
        "blockArgument": observer.block_argument,
        "numbers": sorted(observer.numbers)[:MOST_NUMBERS],
        "repairs": [repair.facts() for repair in repairs.possible(definitions.program.tree)],
        "isComplete": len(observer.changes) < MOST_CHANGES,
    }


class Observer:
    """Looks between the lines of the outermost function with a `while`, so a helper's work is one change."""

    def __init__(self, program: Program) -> None:
        self.changes: list[dict[str, object]] = []
        self.negative_reads: list[dict[str, object]] = []
        self.idle_continues: list[dict[str, int]] = []
        self.block_argument: dict[str, int] | None = None
        nodes = list(ast.walk(program.tree))
        # One of them may be the length of a row, or the base of a packed key.
        self.numbers = {number for node in nodes if 1 < (number := repairs.whole_number(node) or 0) < 10**12}
        self._while_lines = {node.lineno for node in nodes if isinstance(node, ast.While)}
        self._idle_lines = {line for node in nodes if isinstance(node, ast.For) for line in _idle_continues(node.body)}
        self._put_lines = {node.lineno for node in nodes if isinstance(node, ast.Call) and _is_put_of_two(node)}
        choices = [node for node in nodes if isinstance(node, ast.Call) and called_name(node) in CHOOSERS]
        self._choice_lines = {line for node in choices for line in range(node.lineno, (node.end_lineno or 0) + 1)}
        acts = [node for node in nodes if isinstance(node, ACTS)]
        # Looking is dear, and most steps only test something.
        self._acting_lines = {line for node in acts for line in range(node.lineno, (node.end_lineno or 0) + 1)}
        self._ranks: dict[Entry, object] = {}
        self._frame: FrameType | None = None
        self._moment = self._latest = {"step": 0, "line": 0}
        self._contents: dict[str, Counter[Entry]] = {}

    def on_step(self, frame: FrameType, line: int) -> None:
        self._latest = {"step": self._latest["step"] + 1, "line": line}
        if line in self._idle_lines:
            self.idle_continues.append(self._latest)
        if self._frame and line in self._put_lines and not self.block_argument and _has_library_queue(frame):
            self.block_argument = self._latest
        if frame is not self._frame and line in self._while_lines and not _is_called_from(frame, self._frame):
            self.look()
            self._frame, self._moment = frame, self._latest
            self.look()
            variables = [*frame.f_globals.values(), *frame.f_locals.values()]
            self.numbers.update(value for value in variables if type(value) is int and 1 < value < 10**12)
        if frame is self._frame:
            if self._moment["line"] in self._acting_lines:
                self.look()
            self._moment = self._latest

    def on_return(self, frame: FrameType, event: str, value: object) -> None:
        """A queue of bare nodes has its priorities only while she chooses, as in `min(queue, key=priority)`."""
        search = self._frame
        if event == "return" and search and frame.f_back is search and search.f_lineno in self._choice_lines:
            code = frame.f_code
            if code.co_name == "<genexpr>":
                entry = (*_parts(value[0]), *_parts(value[-1])) if isinstance(value, tuple) and value else ()
            else:
                rank = value[0] if isinstance(value, tuple) and value else value
                names = code.co_varnames[: code.co_argcount][-1:]
                entry = (rank, *(_entry(frame.f_locals.get(name))[-1] for name in names))
            if code.co_filename == FILE and len(entry) == 2 and is_number(entry[0]):
                self._ranks[entry[1:]] = entry[0]

    def on_read(self, row: int, col: int) -> None:
        if row < 0 or col < 0:
            self.negative_reads.append({"cell": (row, col), "at": self._latest})

    def look(self) -> None:
        if not self._frame or len(self.changes) >= MOST_CHANGES:
            return
        collections = dict(_collections({**self._frame.f_globals, **self._frame.f_locals}))
        dicts = [table for table in collections.values() if isinstance(table, dict)]
        tables = [self._ranks, *({_entry(key)[-1:]: value for key, value in table.items()} for table in dicts)]
        for name, collection in collections.items():
            pairs = collection.items() if isinstance(collection, dict) else None
            entries = [_entry(item) for item in collection] if pairs is None else [_pair(*pair) for pair in pairs]
            is_bare = bool(entries) and all(len(entry) == 1 for entry in entries)
            if is_bare:
                entries = [(*entry, *(_number(table.get(entry)) for table in tables)) for entry in entries]
            now, before = Counter(entries), self._contents.get(name, Counter())
            if dict.__ne__(now, before):
                self._contents[name] = now
                added, removed = list((now - before).elements()), list((before - now).elements())
                self.changes.append(
                    {"name": name, "added": added, "removed": removed, "isBare": is_bare, "at": self._moment}
                )


def _collections(variables: Mapping[str, Any], depth: int = 2) -> Iterator[tuple[str, Any]]:
    for name, value in variables.items():
        if name.startswith("__"):
            continue
        if type(value) in (list, set, deque) or isinstance(value, dict):
            if len(value) <= LARGEST_COLLECTION:
                yield name, value
        elif depth:
            yield from ((f"{name}.{field}", found) for field, found in _collections(fields_of(value), depth - 1))


def _entry(item: object) -> Entry:
    if isinstance(item, str) or is_number(item):
        return (item,)
    if isinstance(item, tuple | list):
        if cell := cell_of(item):
            return (cell,)
        if isinstance(item, list) and _is_path(item):
            return _entry(item[-1])
        return tuple(part for field in item for part in _parts(field))
    fields = sorted(fields_of(item).items(), key=lambda field: not PRIORITY_NAME.fullmatch(field[0]))
    place = cell_of(item) or next((value for _, value in fields if isinstance(value, str)), None)
    return (*(_number(value) for _, value in fields if isinstance(value, int | float)), place)


def _pair(key: object, value: object) -> Entry:
    return (*_parts(key), *_parts(value))


def _parts(field: object) -> Entry:
    if isinstance(field, tuple | list) and _is_path(field):
        return _entry(field[-1])
    if isinstance(field, str) or cell_of(field) or fields_of(field):
        return _entry(field)
    return (_number(field),)


def _is_path(items: tuple[Any, ...] | list[Any]) -> bool:
    return bool(items) and all(isinstance(item, str) or cell_of(item) for item in (items[0], items[-1]))


def _number(value: object) -> object:
    return value if is_number(value) else None


def _is_called_from(frame: FrameType | None, caller: FrameType | None) -> bool:
    while frame and frame is not caller:
        frame = frame.f_back
    return frame is not None


def _idle_continues(body: list[ast.stmt]) -> Iterator[int]:
    """The lines of each `continue` after which the round of its `for` would have ended anyway."""
    last = body[-1] if body else None
    if isinstance(last, ast.Continue):
        yield last.lineno
    elif isinstance(last, ast.If):
        yield from (line for line in _idle_continues(last.body) if line != last.lineno)


def _is_put_of_two(call: ast.Call) -> bool:
    return getattr(call.func, "attr", "") == "put" and len(call.args) == 2


def _has_library_queue(frame: FrameType) -> bool:
    return any(type(value).__module__ == "queue" for value in frame.f_locals.values())
