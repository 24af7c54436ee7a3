"""Writes a program's values down in a table, in which equal values share one entry."""

import operator
import queue
from collections import deque
from itertools import islice
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

MOST_ITEMS = 5_000
MOST_FIELDS = 40
LONGEST_ATOM = 80
DEEPEST = 6
# Comparing items in C is about this much quicker than looking at one in Python.
ITEMS_PER_WORK = 40

ATOMS = (int, float, str, bytes, complex, range, type(None))
SEQUENCES = (list, tuple, set, frozenset, deque)
CODE = (type, ModuleType, FunctionType, BuiltinFunctionType, MethodType)

Entry = tuple[Any, ...]


def is_data(name: object, value: object) -> bool:
    """Whether a variable is worth showing."""
    is_hers = isinstance(name, str) and name.isidentifier() and not name.startswith("__")
    return is_hers and not isinstance(value, CODE) and type(value).__module__ not in ("typing", "__future__")


class ValueTable:
    """An entry names its parts by their places in the table, which are always before its own."""

    def __init__(self) -> None:
        self.work = 0
        self._places: dict[Entry, int] = {}
        # All three are by id(), and keep their objects alive so that no id is used twice.
        self._constants: dict[int, tuple[object, int]] = {}
        self._identities: dict[int, tuple[object, int]] = {}
        self._flat: dict[int, tuple[list[object], int]] = {}

    def entries(self) -> list[dict[str, object]]:
        """As `Value` in the engine's `programs/watch/value.rs` reads them."""
        return [{kind: parts[0] if kind == "atom" else parts} for kind, *parts in self._places]

    def add(self, value: object, depth: int = 0) -> int:
        self.work += 1
        if known := self._constants.get(id(value)):
            return known[1]
        if isinstance(value, ATOMS):
            return self._constant(value, self._place(("atom", _text_of(value))))
        if depth > DEEPEST:
            return self._place(("atom", "..."))
        if isinstance(value, dict):
            parts = [*islice(dict.keys(value), MOST_ITEMS), *islice(dict.values(value), MOST_ITEMS)]
            return self._container("pairs", value, len(value), parts, depth)
        items = value.queue if isinstance(value, queue.Queue) else value
        if isinstance(items, SEQUENCES):
            return self._container("items", value, len(items), list(islice(items, MOST_ITEMS)), depth)
        fields = _fields_of(value)
        if not fields:
            return self._place(("atom", f"<{type(value).__name__}>"))
        # An object counts double, so a chain of parents is cut short.
        return self.add_fields(type(value).__name__, fields, depth + 2)

    def add_fields(self, name: str, fields: list[tuple[str, object]], depth: int = 0) -> int:
        places = tuple([self.add(value, depth) for _, value in fields])
        return self._place(("fields", name, tuple([name for name, _ in fields]), places))

    def _container(self, kind: str, value: object, size: int, parts: list[object], depth: int) -> int:
        self.work += len(parts) // ITEMS_PER_WORK
        flat = self._flat.get(id(value))
        if flat and size <= MOST_ITEMS and _are_same(flat[0], parts):
            return flat[1]
        self.work += len(parts) // 8
        constants = self._constants
        known = [constants.get(id(part)) for part in parts]
        places = [hit[1] if hit else self.add(part, depth + 1) for hit, part in zip(known, parts, strict=True)]
        is_flat = all(hit or id(part) in constants for hit, part in zip(known, parts, strict=True))
        is_fixed = isinstance(value, tuple | frozenset)
        identity = None if is_fixed else self._identities.setdefault(id(value), (value, len(self._identities)))[1]
        name = "tuple" if isinstance(value, tuple) else type(value).__name__
        place = self._place((kind, name, identity, size, tuple(places)))
        if is_flat and is_fixed:
            self._constant(value, place)
        elif is_flat:
            self._flat[id(value)] = (parts, place)
        return place

    def _constant(self, value: object, place: int) -> int:
        self._constants[id(value)] = (value, place)
        return place

    def _place(self, entry: Entry) -> int:
        return self._places.setdefault(entry, len(self._places))


def _are_same(before: list[object], now: list[object]) -> bool:
    # Not `==`: that would run her own __eq__, and take 1 for True.
    return len(before) == len(now) and all(map(operator.is_, before, now))


def _text_of(value: object) -> str:
    if isinstance(value, int) and value.bit_length() > 256:
        return "<int>"
    if isinstance(value, str | bytes):
        value = value[:LONGEST_ATOM]
    plain = next(kind for kind in (bool, *ATOMS) if isinstance(value, kind))
    return plain.__repr__(value)  # type: ignore[call-arg]


def _fields_of(value: object) -> list[tuple[str, object]]:
    if isinstance(value, CODE):
        return []
    try:
        # The default of pickle, which reads both __dict__ and __slots__ and calls nothing of hers.
        state = object.__getstate__(value)
    except TypeError:
        return []
    groups = state if isinstance(state, tuple) else (state,)
    fields = [field for group in groups if isinstance(group, dict) for field in group.items()]
    return [field for field in fields if is_data(*field)][:MOST_FIELDS]
