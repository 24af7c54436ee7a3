"""The expressions of a file that may hold a demo's data, and the hooks by which a run notes or replaces them."""

import ast
import copy
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from runner.check.searches import Search, called_name
from runner.check.series import series_in

CONSTANT_NAMES = {"float", "math", "np", "numpy", "set", "dict", "inf", "INF", "sys"}


@dataclass(frozen=True)
class Site:
    """An assigned value, an argument of one of her functions, a default, a dict that is written out, or a `Series`."""

    name: str
    is_literal: bool
    # The variable that it only passes on.
    source: str | None
    # For a series, the number of arguments in each call.
    arity: int = 0


def key_of(node: ast.expr | ast.stmt) -> str:
    return f"{node.lineno}:{node.col_offset}:{node.end_lineno}:{node.end_col_offset}"


def sites_of(tree: ast.Module) -> dict[str, Site]:
    parameters = dict(_signatures(tree))
    sites: dict[str, Site] = {}
    rows: set[ast.AST] = set()
    for series in series_in(tree, _is_literal):
        call = series.calls[0]
        sites[key_of(series.table)] = Site(ast.unparse(call.func), True, None, len(call.args))
        rows.update(series.calls)
    for node in ast.walk(tree):
        for name, value in _named_values(node, parameters) if node not in rows else ():
            source = getattr(value, "id", None) or getattr(value, "attr", None)
            if not isinstance(value, ast.Starred):
                sites.setdefault(key_of(value), Site(name, _is_literal(value), source))
    return sites


def _signatures(tree: ast.Module) -> Iterator[tuple[str, list[str]]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            yield node.name, _parameters(node)
        elif isinstance(node, ast.ClassDef):
            fields = [ast.unparse(field.target) for field in node.body if isinstance(field, ast.AnnAssign)]
            methods = (method for method in node.body if isinstance(method, ast.FunctionDef))
            yield node.name, next((_parameters(method) for method in methods if method.name == "__init__"), fields)
        elif isinstance(node, ast.Assign) and "namedtuple(" in ast.unparse(node.value)[:30]:
            yield ast.unparse(node.targets[0]), []


def _parameters(function: ast.FunctionDef) -> list[str]:
    return [argument.arg for argument in function.args.args if argument.arg not in ("self", "cls")]


def _named_values(node: ast.AST, parameters: dict[str, list[str]]) -> Iterator[tuple[str, ast.expr]]:
    if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
        target = node.targets[0] if isinstance(node, ast.Assign) else node.target
        pairs = [(target, node.value)]
        if isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple):
            pairs = list(zip(target.elts, node.value.elts, strict=False))
        yield from ((ast.unparse(name), value) for name, value in pairs if isinstance(name, ast.Name | ast.Attribute))
    elif isinstance(node, ast.Call) and called_name(node) in parameters:
        yield from zip(parameters[called_name(node)] + [""] * len(node.args), node.args, strict=False)
        yield from ((word.arg, word.value) for word in node.keywords if word.arg)
    elif isinstance(node, ast.FunctionDef):
        yield from zip(reversed(_parameters(node)), reversed(node.args.defaults), strict=False)
    elif isinstance(node, ast.Subscript | ast.Attribute) and isinstance(node.value, ast.Dict):
        yield "", node.value


def _is_literal(value: ast.expr) -> bool:
    """Written out, perhaps with named constants such as WALL inside its brackets."""
    is_table = isinstance(value, ast.List | ast.Dict)
    return not any(
        isinstance(node, ast.comprehension | ast.Lambda | ast.Subscript)
        or (isinstance(node, ast.BinOp) and is_table)
        or (isinstance(node, ast.Name) and node.id not in CONSTANT_NAMES and not (is_table and node.id.isupper()))
        for node in ast.walk(value)
    )


def hooked(tree: ast.Module, searches: list[Search], keys: Collection[str], hook: str, skips: bool) -> ast.Module:
    """A copy in which each of the sites calls `hook`, and searches and returns report to `Demo`."""
    tree = copy.deepcopy(tree)
    for series in series_in(tree, _is_literal):
        if key_of(series.table) in keys:
            series.fold()
    _Hooks(searches, keys, hook, skips).visit(tree)
    return ast.fix_missing_locations(tree)


class _Hooks(ast.NodeTransformer):
    def __init__(self, searches: list[Search], keys: Collection[str], hook: str, skips: bool) -> None:
        self._keys, self._hook, self._skips = keys, hook, skips
        self._openings = {key_of(search.node): index for index, search in enumerate(searches)}
        self._loops = {key_of(search.loop) for search in searches if search.loop}
        self._top_loops = {key_of(search.node) for search in searches if not search.function}
        self._functions = {search.name for search in searches}
        self._function = ""

    def visit(self, node: ast.AST) -> object:
        if not isinstance(node, ast.expr | ast.stmt):
            return self.generic_visit(node)
        key = key_of(node)
        if isinstance(node, ast.FunctionDef):
            return self._function_with_hooks(node, key)
        self.generic_visit(node)
        if isinstance(node, ast.expr):
            return self._site(node, key) if key in self._keys else node
        if isinstance(node, ast.Return):
            node.value = _call("__leave__", node, node.value or ast.Constant(None))
        if key in self._loops:
            opening = [_call("__open__", node, ast.Constant(self._openings[key]))] if key in self._openings else []
            # On the line before, or Python would report no step at the head of the loop once it is watched.
            for hook in opening:
                ast.increment_lineno(ast.fix_missing_locations(hook), -1 if node.lineno > 1 else 0)
            closing = [_call("__leave__", node, ast.Constant(None))] if key in self._top_loops else []
            before, after = [*opening, _call("__loop__", node)], closing
            return self._guarded(node, [*map(_statement, before), node, *map(_statement, after)])
        return self._guarded(node, [node])

    def _site(self, node: ast.expr, key: str) -> ast.expr:
        return _call(self._hook, node, ast.Constant(key), *([node] if self._hook == "__note__" else []))

    def _function_with_hooks(self, node: ast.FunctionDef, key: str) -> ast.FunctionDef:
        outer, self._function = self._function, node.name
        self.generic_visit(node)
        self._function = outer
        if key in self._openings:
            node.body.insert(0, _statement(_call("__open__", node, ast.Constant(self._openings[key]))))
        if node.name in self._functions:
            node.body.append(_statement(_call("__leave__", node, ast.Constant(None))))
        return node

    def _guarded(self, node: ast.stmt, statements: list[ast.stmt]) -> list[ast.stmt]:
        """What fails for want of a search that was skipped is skipped too."""
        is_in_search = self._function and self._function in self._functions
        if not self._skips or is_in_search or isinstance(node, ast.Global | ast.Nonlocal | ast.ImportFrom):
            return statements
        guard = ast.parse("try: pass\nexcept __skipped__(): pass").body[0]
        assert isinstance(guard, ast.Try)
        for part in ast.walk(guard):
            _placed(part, node)
        guard.body = statements
        return [guard]


def _call(hook: str, at: ast.expr | ast.stmt, *arguments: ast.expr) -> ast.expr:
    call = ast.Call(ast.Name(hook, ast.Load()), list(arguments), [])
    _placed(call, at)
    return call


def _statement(call: ast.expr) -> ast.stmt:
    return ast.copy_location(ast.Expr(call), call)


def _placed(node: ast.AST, at: ast.expr | ast.stmt) -> None:
    """On one line, so that a hook adds no step on a line that did not run."""
    vars(node).update(lineno=at.lineno, end_lineno=at.lineno, col_offset=0, end_col_offset=0)
