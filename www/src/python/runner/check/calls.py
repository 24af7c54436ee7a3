"""Makes the calls that Rust has written out, each in a freshly loaded program."""

import ast
import functools
import time
from collections.abc import Callable
from types import FrameType
from typing import Any, NotRequired, TypedDict

from runner import host
from runner.check import arrays, heap
from runner.check.loading import Definitions, definitions_of
from runner.check.values import described, shown
from runner.failure import Failed, Failure, raised_failure
from runner.program import OnStep, Program
from runner.reads import OnRead, watched_grid

CALL_FILE = "<call>"
BATCH_SECONDS = 0.4
# A small test that is stuck should be told soon. A large one may be slow, and gets nearly all that the page allows.
SMALL_CALL_SECONDS = 3.0
LARGE_CALL_SECONDS = 9.0
LARGE_CALL_CHARACTERS = 250
# Below this many steps even a slow loop ends soon, so the clock is not worth reading.
TIMED_BUDGET = 500_000


class Call(TypedDict):
    """Lines of Python that end in an expression, the names of hers that they use, and her globals that they set."""

    text: str
    entries: list[str]
    globals: list[str]
    budget: int
    readsOutput: bool


class Outcome(TypedDict):
    steps: int
    value: NotRequired[object]
    shown: NotRequired[str]
    output: NotRequired[str]
    failure: NotRequired[Failure]
    isRaised: NotRequired[bool]
    isCountedLoop: NotRequired[bool]


class Estimates(dict[str, float]):
    """Both `h[v]` and `h(v)` work."""

    __call__ = dict.__getitem__


Estimates.__name__ = "dict"


class OutOfTime(BaseException):
    """Raised inside a call whose steps are few but long."""


def run(source: str, calls: list[Call], stops_at_failure: bool) -> dict[str, object]:
    """May answer only the first few calls, and at least one, so that the page hears of progress."""
    definitions = definitions_of(source)
    began = time.monotonic()
    outcomes: list[Outcome] = []
    for index, call in enumerate(calls):
        host.report(index)
        timer = _timer(definitions.program, call) if call["budget"] > TIMED_BUDGET else None
        outcomes.append(outcome_of(definitions, call, timer))
        if time.monotonic() - began > BATCH_SECONDS or (stops_at_failure and "failure" in outcomes[-1]):
            break
    return {"outcomes": outcomes, "seconds": time.monotonic() - began}


def outcome_of(definitions: Definitions, call: Call, on_step: OnStep | None, on_read: OnRead | None = None) -> Outcome:
    program = definitions.program
    try:
        function = _prepared(definitions, call["text"], call["entries"], call["globals"], on_read)
        if not call["readsOutput"]:
            program.namespace.setdefault("print", lambda *_, **__: None)
        value = program.call(function, budget=call["budget"], on_step=on_step)
    except Failed as failed:
        return _failed_outcome(definitions, failed)
    except (SyntaxError, NameError, KeyError) as error:
        # The call itself is faulty, as after a slip in her corrections.
        return Outcome(steps=0, failure=raised_failure(error))
    return Outcome(steps=program.steps, value=described(value), shown=shown(value), output=program.output)


def prepared(
    program: Program, call: str, entries: list[str], globals: list[str], on_read: OnRead
) -> Callable[[], object]:
    """For the stepper: the call, set up as the checker does it, so that its steps are numbered alike."""
    return _prepared(Definitions(program), call, entries, globals, on_read)


def _prepared(
    definitions: Definitions, call: str, entries: list[str], globals: list[str], on_read: OnRead | None
) -> Callable[[], object]:
    *lines, last = ast.parse(call).body
    scope: dict[str, Any] = {"np": arrays.MODULE, **heap.HELPERS}
    # The lines that only write the data down come before her definitions, which may be made from that data.
    data_count = next((index for index, line in enumerate(lines) if _mentions(line, entries)), len(lines))
    exec(compile(ast.Module(lines[:data_count], []), CALL_FILE, "exec"), scope)
    grid = scope.get("grid")
    if on_read and type(grid) is list and type(grid[0]) is list:
        watched = watched_grid(grid, on_read)
        scope.update({name: watched for name, value in scope.items() if value is grid})
    _make_h_callable(scope)
    definitions.load(entries, {name: scope[name] for name in globals})
    scope.update({name: value for name, value in definitions.program.namespace.items() if name in entries})
    assert isinstance(last, ast.Expr)
    rest = compile(ast.Module(lines[data_count:], []), CALL_FILE, "exec")
    expression = compile(ast.Expression(last.value), CALL_FILE, "eval")

    def call_her() -> object:
        exec(rest, scope)
        _make_h_callable(scope)
        return eval(expression, scope)

    return call_her


def _make_h_callable(scope: dict[str, Any]) -> None:
    if "graph" in scope and "h" in scope:
        scope["h"] = Estimates(scope["h"])


def _mentions(line: ast.stmt, names: list[str]) -> bool:
    is_data = isinstance(line, ast.Assign) and isinstance(line.value, ast.List)
    return not is_data and any(isinstance(node, ast.Name) and node.id in names for node in ast.walk(line))


def _failed_outcome(definitions: Definitions, failed: Failed) -> Outcome:
    failure = definitions.first_cause(failed.failure)
    if isinstance(failed.error, OutOfTime):
        failure = {**failure, "kind": "steps", "type": "", "text": ""}
    nodes = _statements_by_line(definitions.program).get(failure.get("line", 0), [])
    return Outcome(
        steps=definitions.program.steps,
        failure=failure,
        isRaised=failure["kind"] == "exception" and any(isinstance(node, ast.Raise) for node in nodes),
        isCountedLoop=any(isinstance(node, ast.For) and ast.unparse(node.iter).startswith("range(") for node in nodes),
    )


@functools.lru_cache(maxsize=1)
def _statements_by_line(program: Program) -> dict[int, list[ast.stmt]]:
    found: dict[int, list[ast.stmt]] = {}
    for node in ast.walk(program.tree):
        if isinstance(node, ast.stmt):
            found.setdefault(node.lineno, []).append(node)
    return found


def _timer(program: Program, call: Call) -> OnStep:
    is_large = len(call["text"]) > LARGE_CALL_CHARACTERS
    deadline = time.monotonic() + (LARGE_CALL_SECONDS if is_large else SMALL_CALL_SECONDS)

    def check_clock(_: FrameType, __: int) -> None:
        if program.steps % 256 == 0 and time.monotonic() > deadline:
            raise OutOfTime

    return check_clock
