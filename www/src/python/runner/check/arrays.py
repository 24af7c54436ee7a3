"""The little of NumPy that searches use: a table with `.shape` and `table[row, col]`."""

import math
import operator
from collections.abc import Callable, Iterable, Sequence
from types import ModuleType, SimpleNamespace
from typing import Any, NoReturn


class Array(list[Any]):
    @property
    def shape(self) -> tuple[int, ...]:
        first = next(iter(self), None)
        return (len(self), *first.shape) if isinstance(first, Array) else (len(self),)

    def __getitem__(self, index: Any) -> Any:
        first, *rest = index if isinstance(index, tuple) else (index,)
        # A part of a NumPy array is a view of it, and a part of a list is a copy.
        item = _refuse("reading of slices") if isinstance(first, slice) and rest else super().__getitem__(first)
        return item[tuple(rest)] if rest else item

    def __setitem__(self, index: Any, value: Any) -> None:
        first, *rest = index if isinstance(index, tuple) else (index,)
        if isinstance(first, slice) and isinstance(value, list | tuple):
            _refuse("assignment of arrays to slices")
        for place in range(len(self))[first] if isinstance(first, slice) else [first]:
            item = super().__getitem__(place)
            if rest or (isinstance(item, Array) and not isinstance(value, list | tuple)):
                item[tuple(rest) or slice(None)] = value
            else:
                super().__setitem__(place, value)

    def _each(self, operation: Callable[[Any, Any], Any], other: Any) -> "Array":
        if not isinstance(other, list | tuple):
            return Array(operation(item, other) for item in self)
        if array(other).shape != self.shape:
            _refuse("broadcasting")
        return Array(map(operation, self, other))

    def __add__(self, other: Any) -> Any:
        return self._each(operator.add, other)

    def __sub__(self, other: Any) -> Any:
        return self._each(operator.sub, other)

    def __mul__(self, other: Any) -> Any:
        return self._each(operator.mul, other)

    def __pow__(self, other: Any) -> Any:
        return self._each(operator.pow, other)

    def _refused(self, _: object) -> Any:
        # A list would compare or join itself, and quietly give another answer than NumPy.
        _refuse("such operation on arrays")

    __radd__, __rmul__, __iadd__, __imul__ = __add__, __mul__, _refused, _refused
    __rsub__ = __truediv__ = __lt__ = __le__ = __gt__ = __ge__ = __ne__ = _refused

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
    abs=lambda value: Array(map(abs, value)) if isinstance(value, list | tuple) else abs(value),
    copy=array,
    full_like=lambda table, value, dtype=None: full(array(table).shape, value),
    linalg=SimpleNamespace(norm=lambda vector, ord=2: math.hypot(*vector) if ord == 2 else _refuse("other norms")),
    **dict.fromkeys(("uint8", "int8", "int16", "int32", "int64"), int),
    **dict.fromkeys(("float32", "float64"), float),
)
