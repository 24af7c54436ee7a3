"""A run of calls such as `graph.add_edge("A", "B", 4)` is a table that is written one row to a line."""

import ast
import itertools
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from runner.check.searches import called_name

ADDS = re.compile(r"append|add|insert|connect|link|edge|wall|rebro|dobav|добав|ребро", re.IGNORECASE)
FEWEST_CALLS = 3
ROW = "__row__"


@dataclass(frozen=True)
class Series:
    block: list[ast.stmt]
    lines: list[ast.stmt]
    calls: list[ast.Call]

    @property
    def table(self) -> ast.List:
        """The arguments of each call, as one list that stands where the calls do."""
        rows: list[ast.expr] = [ast.copy_location(ast.Tuple(call.args, ast.Load()), call) for call in self.calls]
        if len(self.calls[0].args) == 1:
            rows = [call.args[0] for call in self.calls]
        table = ast.copy_location(ast.List(rows, ast.Load()), self.lines[0])
        table.end_lineno, table.end_col_offset = self.lines[-1].end_lineno, self.lines[-1].end_col_offset
        return table

    def fold(self) -> None:
        """Makes it a loop over its table. The other lines still count as run."""
        row: ast.expr = ast.Name(ROW, ast.Load())
        call = ast.Call(self.calls[0].func, [row if len(self.calls[0].args) == 1 else ast.Starred(row, ast.Load())], [])
        loop = ast.For(ast.Name(ROW, ast.Store()), self.table, [ast.Expr(call)], [])
        first = self.block.index(self.lines[0])
        folded: list[ast.stmt] = [loop, *(ast.Pass() for _ in self.lines[1:])]
        placed = [ast.fix_missing_locations(ast.copy_location(*pair)) for pair in zip(folded, self.lines, strict=True)]
        self.block[first : first + len(placed)] = placed


def series_in(tree: ast.Module, is_literal: Callable[[ast.expr], bool]) -> Iterator[Series]:
    def adding_call(line: ast.stmt) -> ast.Call | None:
        call = line.value if isinstance(line, ast.Expr) else None
        if not isinstance(call, ast.Call) or call.keywords or not ADDS.search(called_name(call)):
            return None
        return call if call.args and all(map(is_literal, call.args)) else None

    def kind_of(line: ast.stmt) -> tuple[str, int] | None:
        call = adding_call(line)
        return (ast.unparse(call.func), len(call.args)) if call else None

    for block in [getattr(node, "body", None) for node in ast.walk(tree)]:
        if isinstance(block, list):
            for lines in [list(lines) for kind, lines in itertools.groupby(block, kind_of) if kind]:
                if len(lines) >= FEWEST_CALLS:
                    yield Series(block, lines, list(filter(None, map(adding_call, lines))))
