"""A pupil's source, loaded and called under a budget of steps."""

import ast
import sys
import traceback
import warnings
from collections.abc import Callable
from types import CodeType, FrameType, ModuleType
from typing import Any, NoReturn

from runner.allowance import Allowance
from runner.failure import FILE, Failed, Failure, raised_failure, stopped, syntax_failure
from runner.limits import SOURCE_CHARACTERS
from runner.streams import NoInput, Output

__all__ = ["FILE", "Failed", "Failure", "OnStep", "Program"]

USUAL_BUDGET = 1_000_000
TOOL = sys.monitoring.DEBUGGER_ID
EVENTS = sys.monitoring.events

OnStep = Callable[[FrameType, int], None]


# A runaway search leaves a chain of thousands of parents, and freeing it overflows WebAssembly's stack, which is fatal.
# So the variables of a call that was stopped are kept, through its traceback, until the interpreter is thrown away.
_stopped_calls: list[BaseException] = []


class Stop(BaseException):
    """Raised at every step once the program must end, so that no `except` of hers outlasts it."""


class Program:
    """A step is one line of hers about to run, or one more round of a loop within a line."""

    def __init__(self, source: str, seconds: float | None = None) -> None:
        """With `seconds`, a call that takes longer is stopped as if its steps had run out."""
        self._seconds = seconds
        if len(source) > SOURCE_CHARACTERS:
            raise Failed(stopped("size"))
        try:
            with warnings.catch_warnings(action="ignore"):
                self.tree = ast.parse(source.removeprefix("\ufeff"), FILE)
            _compile(self.tree)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise Failed(syntax_failure(error), error) from None
        self._module = ModuleType("program")
        self.namespace: dict[str, Any] = vars(self._module)
        # By the number of a line: whether any call has run it.
        self.lines_run = bytearray(len(source.splitlines()) + 2)
        self._count: Callable[[], int] = lambda: 0
        self._wake: Callable[[], None] = lambda: None
        self._output = Output(self._on_flood)
        self._stop: Failure | None = None

    @property
    def steps(self) -> int:
        """Of the last call, so far."""
        return self._count()

    @property
    def output(self) -> str:
        """The beginning of what the last call printed."""
        return self._output.getvalue()

    @property
    def printed(self) -> int:
        """How many characters the last call has printed so far."""
        return self._output.printed

    def load(self, tree: ast.Module | None = None, name: str = "program", budget: int = USUAL_BUDGET) -> None:
        """Runs the top level, or a part of it."""
        self.name_module(name)
        self.call(exec, self.compiled(tree or self.tree), self.namespace, budget=budget)

    def name_module(self, name: str = "program") -> None:
        self.namespace["__name__"] = name
        # Dataclasses and pickle look a class's module up by name.
        sys.modules[name] = self._module

    def compiled(self, tree: ast.Module) -> CodeType:
        """A part of the program, as code whose steps are counted."""
        code = _compile(tree)
        _monitor(code)
        return code

    def unwatched(self, function: Callable[..., object], *args: object) -> object:
        """Like `call`, but at full speed and with no budget."""

        def run() -> object:
            sys.monitoring.register_callback(TOOL, EVENTS.LINE, None)
            sys.monitoring.register_callback(TOOL, EVENTS.JUMP, None)
            return function(*args)

        return self.call(run)

    def call(
        self, function: Callable[..., object], *args: object, budget: int = USUAL_BUDGET, on_step: OnStep | None = None
    ) -> object:
        """Returns what the function returns, or raises `Failed`. `on_step` comes before each step, from step 1."""
        self._stop, self._output = None, Output(self._on_flood)
        terminal = (sys.stdin, sys.stdout, sys.stderr)
        sys.stdin, sys.stdout, sys.stderr = NoInput(), self._output, self._output
        self._count_steps(budget, on_step)
        try:
            try:
                result = function(*args)
            finally:
                sys.monitoring.register_callback(TOOL, EVENTS.LINE, None)
                sys.monitoring.register_callback(TOOL, EVENTS.JUMP, None)
                sys.stdin, sys.stdout, sys.stderr = terminal
        except BaseException as error:
            if isinstance(error, MemoryError):
                _free_frames(error)
            elif not isinstance(error, Exception):
                _stopped_calls.append(error)
            raise Failed(self._stop or raised_failure(error), error) from None
        if self._stop:
            raise Failed(self._stop)
        return result

    def _count_steps(self, budget: int, on_step: OnStep | None) -> None:
        allowance = Allowance(self.tree, budget, self._seconds)
        # Every line of hers pays for `step`, so it does no more than count until there is something to look at.
        count, quiet_until, lines_run = 0, 0 if on_step else allowance.next_look, self.lines_run

        def step(_: CodeType, line: int, depth: int = 1) -> None:
            nonlocal count
            count += 1
            lines_run[line] = 1
            if count > quiet_until:
                look(sys._getframe(depth), line)

        def look(frame: FrameType, line: int) -> None:
            nonlocal count, quiet_until
            if self._stop:
                count -= 1
                raise Stop
            if count > allowance.next_look and (failure := allowance.look(count, frame, line)):
                self._end(failure)
            if on_step:
                on_step(frame, line)
            else:
                quiet_until = allowance.next_look

        def wake() -> None:
            nonlocal quiet_until
            quiet_until = 0

        self._count, self._wake = lambda: count, wake

        def jump(code: CodeType, origin: int, target: int) -> object:
            line = _line_of_round(code, origin, target)
            if line is None:
                return sys.monitoring.DISABLE
            step(code, line, 2)
            return None

        sys.monitoring.register_callback(TOOL, EVENTS.LINE, step)
        sys.monitoring.register_callback(TOOL, EVENTS.JUMP, jump)

    def _on_flood(self) -> None:
        lines = (line for frame, line in traceback.walk_stack(sys._getframe()) if frame.f_code.co_filename == FILE)
        self._end(stopped("output", next(lines, None)))

    def _end(self, failure: Failure) -> NoReturn:
        self._stop = self._stop or failure
        self._wake()
        raise Stop


def _compile(tree: ast.Module) -> CodeType:
    with warnings.catch_warnings(action="ignore"):
        return compile(tree, FILE, "exec", dont_inherit=True)


def _monitor(code: CodeType) -> None:
    if sys.monitoring.get_tool(TOOL) is None:
        sys.monitoring.use_tool_id(TOOL, "runner")
    sys.monitoring.set_local_events(TOOL, code, EVENTS.LINE | EVENTS.JUMP)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            _monitor(constant)


# By the identity of the code, which the entry keeps alive: hashing a code object reads all of it.
_rounds: dict[tuple[int, int], tuple[CodeType, int | None]] = {}


def _line_of_round(code: CodeType, origin: int, target: int) -> int | None:
    """The line of a jump back within one line, as in `while True: pass`, for which Python reports no new line."""
    key = (id(code), origin)
    if key not in _rounds:
        lines = {line for start, end, line in code.co_lines() if start <= origin < end or start <= target < end}
        _rounds[key] = (code, lines.pop() if target <= origin and len(lines) == 1 else None)
    return _rounds[key][1]


def _free_frames(error: BaseException) -> None:
    """Lets go of her variables, so that there is memory left to report the failure."""
    link = error.__traceback__
    while link:
        frame = link.tb_frame
        if frame.f_code.co_filename == FILE:
            if frame.f_locals is frame.f_globals:
                frame.f_globals.clear()
            frame.clear()
        link = link.tb_next
