"""Makes the calls that Rust has written out, each in a freshly loaded program."""

import ast
import functools
import re
from collections.abc import Callable
from types import CodeType
from typing import Any, NotRequired, TypedDict

from runner.check import heap
from runner.check.demo import Demo, Plan
from runner.check.loading import Definitions, definitions_of
from runner.check.values import described, shown, table_in
from runner.failure import Failed, Failure, raised_failure
from runner.program import OnStep, Program
from runner.reads import OnRead, watched_grid

CALL_FILE = "<call>"
GRID_LINES = re.compile(r"grid = (\[[^a-z]*\])\n(?=[a-z])")
BATCH_STEPS = 300_000


class Call(TypedDict):
    """Lines of Python that end in an expression, and the names of hers that they use. With `demo`, her whole file."""

    text: str
    entries: list[str]
    budget: int
    demo: NotRequired[Plan | None]
    repair: NotRequired[int]


class Outcome(TypedDict):
    steps: int
    value: NotRequired[object]
    shown: NotRequired[str]
    answers: NotRequired[list[object]]
    hasSearched: NotRequired[bool]
    isLate: NotRequired[bool]
    failure: NotRequired[Failure]
    isRaised: NotRequired[bool]
    isCountedLoop: NotRequired[bool]


class Estimates(dict[str, float]):
    """Both `h[v]` and `h(v)` work."""

    __call__ = dict.__getitem__


Estimates.__name__ = "dict"


def run(source: str, calls: list[Call], stops_at_failure: bool) -> list[Outcome]:
    """May answer only the first few calls, and at least one, so that the page hears of progress."""
    outcomes: list[Outcome] = []
    for call in calls:
        outcomes.append(outcome_of(definitions_of(source, _repair_of(call)), call, None))
        if sum(each["steps"] for each in outcomes) > BATCH_STEPS or (stops_at_failure and "failure" in outcomes[-1]):
            break
    return outcomes


def _repair_of(call: Call) -> int | None:
    plan = call.get("demo")
    return call.get("repair", plan.get("repair") if plan else None)


def outcome_of(definitions: Definitions, call: Call, on_step: OnStep | None, on_read: OnRead | None = None) -> Outcome:
    program = definitions.program
    if plan := call.get("demo"):
        return demo_outcome(Demo(program, plan, on_read), call["budget"], on_step)
    try:
        function = prepared(definitions, call["text"], call["entries"], on_read)
        program.namespace.setdefault("print", lambda *_, **__: None)
        value = program.call(function, budget=call["budget"], on_step=on_step)
    except Failed as failed:
        return _failed_outcome(program, definitions.first_cause(failed.failure))
    except (NameError, KeyError) as error:
        return Outcome(steps=0, failure=raised_failure(error))
    return Outcome(steps=program.steps, value=described(value), shown=shown(value))


def demo_outcome(demo: Demo, budget: int, on_step: OnStep | None) -> Outcome:
    """A failure is late if the search had already returned."""
    program = demo.program
    try:
        program.call(demo.run, budget=budget, on_step=demo.watching(on_step))
        outcome = Outcome(steps=program.steps)
    except Failed as failed:
        outcome = Outcome(steps=program.steps) if demo.is_finished else _failed_outcome(program, failed.failure)
    outcome["answers"], outcome["shown"] = demo.answers(), shown(demo.result)
    outcome["hasSearched"], outcome["isLate"] = demo.is_open and not demo.is_altered, demo.has_left
    return outcome


def prepared(definitions: Definitions, call: str, entries: list[str], on_read: OnRead | None) -> Callable[[], object]:
    """The stepper sets a call up in the same way, so that its steps are numbered alike."""
    scope: dict[str, Any] = dict(heap.HELPERS)
    # Compiling a map takes longer than most searches of it.
    if (first := GRID_LINES.match(call)) and (table := table_in(first[1])):
        scope["grid"], call = table, call[first.end() :]
    data, rest, expression = _compiled(call, tuple(entries))
    exec(data, scope)
    grid = scope.get("grid")
    if on_read and type(grid) is list and type(grid[0]) is list:
        watched = watched_grid(grid, on_read)
        scope.update({name: watched for name, value in scope.items() if value is grid})
    _make_h_callable(scope)
    definitions.load(entries)
    scope.update({name: value for name, value in definitions.program.namespace.items() if name in entries})

    def call_her() -> object:
        exec(rest, scope)
        _make_h_callable(scope)
        return eval(expression, scope)

    return call_her


@functools.lru_cache(maxsize=256)
def _compiled(call: str, entries: tuple[str, ...]) -> tuple[CodeType, CodeType, CodeType]:
    """The lines that only set data, those from the first that needs her program, and the last expression."""
    *lines, last = ast.parse(call).body
    assert isinstance(last, ast.Expr)
    data_count = next((index for index, line in enumerate(lines) if _mentions(line, entries)), len(lines))
    data, rest = (compile(ast.Module(part, []), CALL_FILE, "exec") for part in (lines[:data_count], lines[data_count:]))
    return data, rest, compile(ast.Expression(last.value), CALL_FILE, "eval")


def _make_h_callable(scope: dict[str, Any]) -> None:
    if "graph" in scope and "h" in scope:
        scope["h"] = Estimates(scope["h"])


def _mentions(line: ast.stmt, names: tuple[str, ...]) -> bool:
    is_data = isinstance(line, ast.Assign) and isinstance(line.value, ast.List)
    return not is_data and any(isinstance(node, ast.Name) and node.id in names for node in ast.walk(line))


def _failed_outcome(program: Program, failure: Failure) -> Outcome:
    nodes = _statements_by_line(program).get(failure.get("line", 0), [])
    return Outcome(
        steps=program.steps,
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
