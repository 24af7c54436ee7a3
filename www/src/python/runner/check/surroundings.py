"""What a whole file finds around it: its sample to read, and a stand-in for each module that is not here."""

import builtins
import io
import sys
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

from runner.check import arrays
from runner.failure import InputAsked

# Importing a module that is missing searches the disk each time. The first two need a screen.
_missing = {"tkinter", "turtle"}


class Absent:
    """A missing module, or anything got from it. Drawing on it does nothing, and computing with it fails."""

    def __init__(self, module: str, on_call: Callable[[], None]) -> None:
        vars(self).update(_module=module, _on_call=on_call)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            return [] if name == "__all__" else object.__getattribute__(self, name)
        return self

    def __call__(self, *_: object, **__: object) -> "Absent":
        self._on_call()
        return self

    def __getitem__(self, _: object) -> "Absent":
        return self

    def __iter__(self) -> Iterator["Absent"]:
        # As in `figure, axes = plt.subplots()`.
        return iter((self, self))

    def __eq__(self, _: object) -> bool:
        # No event is the one that closes the window.
        return False

    def __hash__(self) -> int:
        return 0

    def __mro_entries__(self, _: object) -> tuple[type, ...]:
        absent = self

        class Base:
            """As in `class App(tk.Tk)`: what she does not define is missing too."""

            def __init__(self, *_: object, **__: object) -> None:
                pass

            def __getattr__(self, name: str) -> Any:
                if name.startswith("__"):
                    raise AttributeError(name)
                return absent

        return (Base,)

    def _refuse(self, *_: object) -> NoReturn:
        raise ModuleNotFoundError(f"No module named {self._module!r}", name=self._module)

    __bool__ = __len__ = __lt__ = __le__ = __gt__ = __ge__ = __index__ = __float__ = __abs__ = __neg__ = _refuse
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __floordiv__ = __pow__ = _refuse


class Surroundings:
    """Any file that she reads is the sample, and any that she writes is the output."""

    def __init__(
        self, sample: str | None, on_absent_call: Callable[[], None], awaits_blank: Callable[[int], bool]
    ) -> None:
        """`awaits_blank` tells whether a line of hers reads until an empty line, which a pasted sample has lost."""
        self._awaits_blank = awaits_blank
        self._has_ended = False
        self.absent: list[str] = []
        self._sample = sample
        self._on_absent_call = on_absent_call
        self._has_opened = False
        self._bytes = io.BytesIO((sample or "").encode())
        self._stdin = io.TextIOWrapper(self._bytes, encoding="utf-8")

    @property
    def has_read(self) -> bool:
        return self._has_opened or self._bytes.closed or self._bytes.tell() > 0

    def builtins(self) -> dict[str, Any]:
        own = {"__import__": self._import, "open": self._open, "input": self._input, "exit": sys.exit, "quit": sys.exit}
        return {**vars(builtins), **own}

    def attach_sample(self) -> None:
        if self._sample is not None:
            sys.stdin = self._stdin

    def _input(self, _: object = "") -> str:
        line: str = sys.stdin.readline()
        if not line:
            if self._has_ended or not self._awaits_blank(sys._getframe(1).f_lineno):
                raise InputAsked
            self._has_ended = True
        return line.removesuffix("\n")

    def _open(self, _: object, mode: str = "r", *__: object, **___: object) -> object:
        if set(mode) & set("wax"):
            return sys.stdout
        if self._sample is None:
            raise InputAsked
        self._has_opened = True
        return io.BytesIO(self._sample.encode()) if "b" in mode else io.StringIO(self._sample)

    def _import(self, name: str, *arguments: Any, **options: Any) -> object:
        package = name.partition(".")[0]
        if package == "numpy":
            return arrays.MODULE
        if package not in _missing:
            try:
                return builtins.__import__(name, *arguments, **options)
            except ImportError:
                if package in sys.modules:
                    raise
                _missing.add(package)
        self.absent.append(package)
        return Absent(package, self._on_absent_call)
