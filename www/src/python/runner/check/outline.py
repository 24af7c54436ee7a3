"""What a file offers to a task, in what language it is if not in Python, and which of its lines no test has run."""

import ast
import re
from collections.abc import Iterator

from runner.check.demo import groups_of
from runner.check.loading import definitions_of
from runner.check.searches import own_nodes
from runner.failure import Failed

LANGUAGES = {
    "C#": r"^\s*using System\b|\bConsole\.(Write|Read)|\bstatic \w+ Main\(",
    "Java": r"^\s*import java\.|\bSystem\.out\.|\bpublic (static|class) .*\{\s*$",
    "C++": r"^\s*#\s*include\s*<[\w/]+(\+\+\.h)?>|\busing namespace\b|\bstd::|\bcout\s*<<|\bvector\s*<",
    "C": r"^\s*#\s*include\s*[<\"]|^\s*(int|void) \w+\s*\(.*\)\s*\{?\s*$",
    "Pascal": r"(?i)^\s*end\.\s*$|^\s*(program|procedure|uses) \w+.*;\s*$",
}
# Python reports no step on these.
SILENT = (ast.Global, ast.Nonlocal, ast.Pass, ast.Try, ast.FunctionDef)


def read(source: str) -> dict[str, object]:
    try:
        definitions = definitions_of(source)
    except Failed as failed:
        names = (name for name, mark in LANGUAGES.items() if re.search(mark, source, re.MULTILINE))
        return {"failure": failed.failure, "language": next(names, None) if failed.failure["kind"] != "size" else None}
    nodes = [statement.node for statement in definitions.statements]
    return {
        "names": sorted({name for statement in definitions.statements for name in statement.binds}),
        "functions": [_function(node) for node in nodes if isinstance(node, ast.FunctionDef)],
    }


def _function(node: ast.FunctionDef) -> dict[str, object]:
    count = len(node.args.posonlyargs + node.args.args)
    return {
        "name": node.name,
        "line": node.lineno,
        "fewest": count - len(node.args.defaults),
        "most": count,
        "isOpen": bool(node.decorator_list or node.args.vararg),
    }


def lines_not_run(source: str, entries: list[str], search_line: int | None) -> list[int]:
    """The first line of each stretch that was never run, in the search and in the functions that it has called."""
    program = definitions_of(source).program
    functions = [node for node in ast.walk(program.tree) if isinstance(node, ast.FunctionDef)]
    searches = [search.node for group in groups_of(program) for search in group if search.node.lineno == search_line]
    reached: list[ast.stmt] = [*searches[:1], *(function for function in functions if function.name in entries)]
    for scope in reached:
        names = {getattr(node, "id", None) or getattr(node, "attr", None) for node in own_nodes(scope)}
        reached += [function for function in functions if function.name in names and function not in reached]

    def has_run(node: ast.stmt) -> bool:
        return any(program.lines_run[node.lineno : (node.end_lineno or node.lineno) + 1])

    def stretches(scope: ast.AST) -> Iterator[int]:
        for node in [scope, *own_nodes(scope)]:
            for block in (getattr(node, part, None) for part in ("body", "orelse")):
                is_block = isinstance(block, list) and (node is scope or not isinstance(node, ast.FunctionDef))
                if is_block and isinstance(node, ast.stmt) and has_run(node):
                    yield from [each.lineno for each in block or [] if not _is_silent(each) and not has_run(each)][:1]

    entered = (scope for scope in reached if any(map(has_run, getattr(scope, "body", []))))
    return sorted({line for scope in entered for line in stretches(scope)})


def _is_silent(node: ast.stmt) -> bool:
    is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_text or isinstance(node, SILENT) or (isinstance(node, ast.AnnAssign) and not node.value)
