"""The little of NumPy that searches use: a table with `.shape` and `table[row, col]`."""

import math
from collections.abc import Iterable, Sequence
from types import ModuleType
from typing import Any, NoReturn


class Array(list[Any]):
    @property
    def shape(self) -> tuple[int, ...]:
        inner = self[0].shape if self and isinstance(self[0], Array) else ()
        return (len(self), *inner)

    def __getitem__(self, index: Any) -> Any:
        if not isinstance(index, tuple):
            return super().__getitem__(index)
        item: Any = self
        for part in index:
            item = item[part] if isinstance(part, int) else _refuse("slices")
        return item

    def __setitem__(self, index: Any, value: Any) -> None:
        if isinstance(index, tuple):
            self[index[:-1]][index[-1]] = value
        else:
            super().__setitem__(index, value)

    def _arithmetic(self, _: object) -> Any:
        # A list would join or repeat itself, and quietly give another answer than NumPy.
        _refuse("arithmetic on arrays")

    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = _arithmetic

    def __eq__(self, other: object) -> bool:
        return super().__eq__(other) if isinstance(other, list) else _refuse("comparison of each item")

    def copy(self) -> "Array":
        return array(self)

    def tolist(self) -> list[Any]:
        return [item.tolist() if isinstance(item, Array) else item for item in self]

    def __getattr__(self, name: str) -> NoReturn:
        _missing(name)


def array(items: Iterable[Any], dtype: object = None) -> Array:
    return Array(array(item) if isinstance(item, list | tuple) else item for item in items)


def full(shape: int | Sequence[int], fill_value: object, dtype: object = None) -> Array:
    length, *rest = [shape] if isinstance(shape, int) else shape
    return Array(full(rest, fill_value) if rest else fill_value for _ in range(length))


def _refuse(what: str) -> NoReturn:
    raise ImportError(f"this small NumPy has no {what}", name="numpy")


def _missing(name: str) -> NoReturn:
    if name.startswith("_"):
        raise AttributeError(name)
    _refuse(name)


MODULE = ModuleType("numpy")
vars(MODULE).update(
    __getattr__=_missing,
    ndarray=Array,
    array=array,
    asarray=array,
    full=full,
    zeros=lambda shape, dtype=None: full(shape, 0),
    ones=lambda shape, dtype=None: full(shape, 1),
    zeros_like=lambda table, dtype=None: full(array(table).shape, 0),
    shape=lambda table: array(table).shape,
    inf=math.inf,
    sqrt=math.sqrt,
    hypot=math.hypot,
    abs=abs,
)
