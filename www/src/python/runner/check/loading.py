"""Loads what a function needs of its file, and nothing else: no demo, and no import that it never uses."""

import ast
import functools
import queue
import sys
from collections.abc import Callable, Iterable

from runner.check import arrays, repairs
from runner.check.names import Statement, needed_statements, top_level
from runner.failure import Failed, Failure
from runner.program import Program

STATEMENT_STEPS = 1_000_000


class Definitions:
    """Every `load` starts from an empty module, so one test leaves nothing behind for the next."""

    def __init__(self, program: Program) -> None:
        self.program = program
        sys.modules.setdefault("numpy", arrays.MODULE)
        # With no other thread to fill it, waiting on an empty queue would last for ever.
        queue.Queue.get.__defaults__ = (False, None)
        self._needed: dict[tuple[str, ...], list[Statement]] = {}
        # Failing again would only waste time.
        self._hopeless: dict[Statement, Failure] = {}
        self._failures: dict[str, Failure] = {}

    @functools.cached_property
    def statements(self) -> list[Statement]:
        nodes = top_level(self.program.tree)
        return [Statement(node, self.program.compiled(ast.Module([node], []))) for node in nodes]

    def load(self, entries: Iterable[str], is_watched: bool = True) -> None:
        """A statement that fails matters only once its result is missed."""
        key = tuple(entries)
        if key not in self._needed:
            self._needed[key] = needed_statements(self.statements, key)
        self._failures = {}
        self.program.namespace.clear()
        self.program.name_module()
        for statement in self._needed[key]:
            failure = self._run(statement, is_watched)
            if failure and not statement.is_import and statement.changes:
                raise Failed(failure)
            if failure:
                self._failures.update(dict.fromkeys(statement.binds, failure))

    def first_cause(self, failure: Failure) -> Failure:
        """For a name that is missing because its own statement failed, that statement's failure."""
        if failure["type"] == "NameError":
            return self._failures.get(failure.get("name", ""), failure)
        return failure

    def _run(self, statement: Statement, is_watched: bool) -> Failure | None:
        if is_watched and statement in self._hopeless:
            return self._hopeless[statement]
        run: Callable[..., object] = self.program.unwatched
        if is_watched:
            run = functools.partial(self.program.call, budget=STATEMENT_STEPS)
        try:
            run(exec, statement.code, self.program.namespace)
        except Failed as failed:
            if statement.is_import or failed.failure["kind"] in ("steps", "memory"):
                self._hopeless[statement] = failed.failure
            return self.first_cause(failed.failure)
        return None


def definitions_of(source: str, repair: int | None = None) -> Definitions:
    """With one of `repairs.possible` made, if it is named. Raises `Failed` if the source cannot be read."""
    return _cached(source, repair)


@functools.lru_cache(maxsize=8)
def _cached(source: str, repair: int | None) -> Definitions:
    program = Program(source)
    if repair is not None:
        repairs.possible(program.tree)[repair].make(program.tree)
    return Definitions(program)
