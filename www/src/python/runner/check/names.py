"""Which global names a statement reads and changes, to tell a program's definitions from its demo."""

import ast
import dis
from collections.abc import Iterable, Iterator
from types import CodeType

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)


class Statement:
    """One statement of the top level."""

    def __init__(self, node: ast.stmt, code: CodeType) -> None:
        self.node = node
        self.code = code
        inner = list(_instructions(code))
        self.reads = {name for operation, name in inner if operation in ("LOAD_NAME", "LOAD_GLOBAL")}
        self.sets_global = {name for operation, name in inner if operation == "STORE_GLOBAL"}
        self.binds = {
            step.argval for step in dis.get_instructions(code) if step.opname in ("STORE_NAME", "STORE_GLOBAL")
        }
        self.changes = self.sets_global | (set(_changed_names(node)) & self.reads)

    @property
    def is_definition(self) -> bool:
        return isinstance(self.node, DEFINITIONS)

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, IMPORTS)

    @property
    def is_setting(self) -> bool:
        """Whether it may matter without naming anything that the function uses."""
        if isinstance(self.node, ast.ImportFrom):
            return self.node.names[0].name == "*"
        return not self.is_definition and bool({"setrecursionlimit", "seed"} & set(self.code.co_names))


def needed_statements(statements: list[Statement], entries: Iterable[str]) -> list[Statement]:
    """Those that the entries depend on, in order."""
    entries = set(entries)
    modules = {name for statement in statements if statement.is_import for name in statement.binds}
    needed = set(entries)
    kept: set[Statement] = set()
    while True:
        found = [
            each for each in statements if each not in kept and _is_needed(each, statements, entries, needed, modules)
        ]
        if not found:
            return [statement for statement in statements if statement in kept]
        kept.update(found)
        needed.update(name for statement in found for name in statement.reads - statement.binds)


def _is_needed(
    statement: Statement, statements: list[Statement], entries: set[str], needed: set[str], modules: set[str]
) -> bool:
    if statement.is_definition or statement.is_import:
        return statement.is_setting or bool(statement.binds & needed)
    if statement.binds & (needed if isinstance(statement.node, ast.Assign | ast.AnnAssign) else entries):
        return True
    called = _reached_definitions(statement, statements)
    if any(definition.binds & entries for definition in called) and _has_call(statement.node):
        return False
    changed = statement.binds | statement.changes
    for definition in called:
        # What the search itself changes is its working state, which a demo must not fill.
        is_set_up = not definition.binds & needed
        changed |= definition.changes if is_set_up else set()
    return statement.is_setting or bool(changed & needed - (modules - statement.binds))


def _reached_definitions(statement: Statement, statements: list[Statement]) -> list[Statement]:
    reached: list[Statement] = []
    names = set(statement.reads)
    while found := [each for each in statements if each.is_definition and each.binds & names and each not in reached]:
        reached += found
        names.update(*(each.reads for each in found))
    return reached


def _has_call(node: ast.stmt) -> bool:
    return any(isinstance(part, ast.Call) for part in ast.walk(node))


def top_level(tree: ast.Module) -> Iterator[ast.stmt]:
    """The statements, those under the main guard too. Each import is alone, so one missing module spoils no other."""
    for node in tree.body:
        if isinstance(node, ast.If) and "__name__" in ast.unparse(node.test):
            yield from top_level(ast.Module(node.body, []))
        elif isinstance(node, ast.Import):
            yield from (ast.copy_location(ast.Import([alias]), node) for alias in node.names)
        else:
            yield node


def _instructions(code: CodeType) -> Iterator[tuple[str, str]]:
    yield from ((step.opname, step.argval) for step in dis.get_instructions(code))
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)


def _changed_names(node: ast.AST) -> Iterator[str]:
    """The `a` of `a[i] = …`, `a.b = …`, `a.append(…)` and `fill(a)`."""
    for part in ast.walk(node):
        targets: list[ast.expr] = []
        if isinstance(part, ast.Subscript | ast.Attribute) and not isinstance(part.ctx, ast.Load):
            targets = [part]
        elif isinstance(part, ast.Expr) and isinstance(part.value, ast.Call):
            function = part.value.func
            if isinstance(function, ast.Attribute):
                targets = [function]
            elif isinstance(function, ast.Name) and function.id != "print":
                targets = part.value.args
        for target in targets:
            while isinstance(target, ast.Subscript | ast.Attribute):
                target = target.value
            if isinstance(target, ast.Name):
                yield target.id
