"""A grid that tells which cells a program reads."""

from collections.abc import Callable, Iterable
from typing import Any, SupportsIndex

OnRead = Callable[[int, int], None]


class Row(list[Any]):
    """A list in all but that reading one item calls `on_read` first, with the index as she wrote it."""

    __slots__ = ("_on_read", "_row")

    def __init__(self, items: Iterable[Any] = (), row: int = 0, on_read: OnRead | None = None) -> None:
        super().__init__(items)
        self._row = row
        self._on_read = on_read

    def __getitem__(self, index: Any) -> Any:
        if self._on_read and isinstance(index, int):
            self._on_read(self._row, index)
        return super().__getitem__(index)

    def __reduce_ex__(self, _: SupportsIndex) -> tuple[Any, ...]:
        # Her copy of the grid is her own variable, and a plain list.
        return (list, (list(self),))


class Grid(list[Any]):
    """The rows. It remembers a negative index, so that the row's read can be told with it."""

    __slots__ = ("last_index",)

    def __init__(self, rows: Iterable[Any] = ()) -> None:
        super().__init__(rows)
        self.last_index = 0

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, int):
            self.last_index = index
        return super().__getitem__(index)

    def __reduce_ex__(self, _: SupportsIndex) -> tuple[Any, ...]:
        return (list, (list(self),))


# Python's messages name these types, and she knows them as lists.
Row.__name__ = Grid.__name__ = "list"


def watched_grid(rows: list[list[Any]], on_read: OnRead) -> list[list[Any]]:
    """A copy of the rows. `grid[-1][2]` calls `on_read(-1, 2)`, before Python wraps the index or refuses it."""
    grid = Grid()

    def tell(row: int, col: int) -> None:
        on_read(grid.last_index if grid.last_index == row - len(rows) else row, col)

    grid.extend(Row(items, row, tell) for row, items in enumerate(rows))
    return grid
