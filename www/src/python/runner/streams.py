"""What stands in for a program's terminal."""

import io
from collections.abc import Callable
from typing import NoReturn

from runner.failure import InputAsked
from runner.limits import KEPT_OUTPUT_CHARACTERS, PRINTED_CHARACTERS


class Output(io.StringIO):
    """Keeps the beginning of what is printed, and calls `on_flood` once there is far too much."""

    def __init__(self, on_flood: Callable[[], None]) -> None:
        super().__init__()
        self.printed = 0
        self._on_flood = on_flood

    def write(self, text: str) -> int:
        if self.printed < KEPT_OUTPUT_CHARACTERS:
            super().write(text[: KEPT_OUTPUT_CHARACTERS - self.printed])
        self.printed += len(text)
        if self.printed > PRINTED_CHARACTERS:
            self._on_flood()
        return len(text)

    def close(self) -> None:
        """Stays open, to be read when the program has ended."""

    def reconfigure(self, **_: object) -> None:
        """Programs written on Windows often set the encoding of their output."""


class NoInput(io.StringIO):
    @property
    def buffer(self) -> NoReturn:
        raise InputAsked

    def read(self, _: int | None = -1, /) -> NoReturn:
        raise InputAsked

    def readline(self, _: int | None = -1, /) -> NoReturn:
        raise InputAsked
