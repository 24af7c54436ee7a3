"""Her values as JSON. Nothing here runs a method of hers."""

import copy
import json
import math
import reprlib
from collections import deque
from typing import Any

SEQUENCES = (list, tuple, deque)
COORDINATE_NAMES = (("row", "col"), ("row", "column"), ("r", "c"), ("x", "y"), ("i", "j"))
LONGEST_SEQUENCE = 4_000
DEEPEST = 4

Cell = tuple[int, int]


def is_number(value: object) -> bool:
    """Whether JSON can carry it as a number."""
    return isinstance(value, int | float) and not isinstance(value, bool) and -1e15 < value < 1e15


def table_in(text: str) -> list[Any] | None:
    """A list that is written as JSON would write it, read without the compiler."""
    try:
        return json.loads(text) if text.startswith("[") else None
    except ValueError:
        return None


def fields_of(value: object) -> dict[str, Any]:
    """The attributes of an object of hers; none for anything else."""
    if isinstance(value, type) or type(value).__module__ not in ("program", "__main__", "queue"):
        return {}
    slots = getattr(type(value), "__slots__", ())
    return getattr(value, "__dict__", None) or {name: getattr(value, name, None) for name in slots}


def cell_of(value: object, depth: int = 2) -> Cell | None:
    """A pair of whole numbers, or the pair that an object holds."""
    if isinstance(value, tuple | list):
        is_pair = len(value) == 2 and type(value[0]) is int and type(value[1]) is int
        return (value[0], value[1]) if is_pair and is_number(value[0]) and is_number(value[1]) else None
    fields = fields_of(value) if depth else {}
    for first, second in COORDINATE_NAMES:
        if first in fields and second in fields:
            return cell_of((fields[first], fields[second]))
    own = (field for name, field in fields.items() if type(field) is not type(value) and "parent" not in name)
    return next(filter(None, (cell_of(field, depth - 1) for field in own)), None)


def place_of(node: object) -> object:
    """The cell that an object holds, or the name of its vertex."""
    names = (fields_of(node).get(field) for field in ("name", "id", "state", "vertex"))
    return cell_of(node) or next((name for name in names if isinstance(name, str) or is_number(name)), None)


def described(value: object, depth: int = DEEPEST) -> object:
    """Sequences become arrays. What JSON lacks becomes an object: `pairs`, `cell` with `chain`, or `other`."""
    if value is None or isinstance(value, bool) or is_number(value):
        return value
    if isinstance(value, str):
        return value[:LONGEST_SEQUENCE]
    if type(value) is type(reversed([])):
        value = list(copy.copy(value))
    if depth and isinstance(value, SEQUENCES) and len(value) <= LONGEST_SEQUENCE:
        return [described(item, depth - 1) for item in value]
    if depth and isinstance(value, dict) and len(value) <= LONGEST_SEQUENCE:
        return {"pairs": [described(pair, depth - 1) for pair in value.items()]}
    if (cell := place_of(value)) is not None:
        return {"cell": cell, "chain": _chain(value) if depth >= DEEPEST - 1 else None}
    return {"other": "infinity" if isinstance(value, float) and math.isinf(value) else type(value).__name__}


def _chain(node: object) -> list[object]:
    """The places of a node, its parent, and so on."""
    cells: list[object] = []
    while node is not None and len(cells) < LONGEST_SEQUENCE:
        cells.append(place_of(node))
        node = next((field for field in fields_of(node).values() if type(field) is type(node)), None)
    return cells


class _Brief(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlevel, self.maxstring = 3, 60

    def repr_instance(self, value: object, level: int) -> str:
        if value is None or isinstance(value, bool | float):
            return repr(value)
        if isinstance(value, list | tuple):
            return self.repr1(list(value) if isinstance(value, list) else tuple(value), level)
        return f"<{type(value).__name__}>"


shown = _Brief().repr
