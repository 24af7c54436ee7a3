"""What a file offers: its functions, the global variables that they use, and the values that its demo tries."""

import ast
import contextlib
import re
from collections.abc import Iterator

from runner.check.loading import definitions_of
from runner.check.names import Statement, needed_statements
from runner.check.values import described, is_number
from runner.failure import Failed

MOST_LITERALS = 40
ROOT_OF_TWO = re.compile(r"sqrt\(2(\.0)?\)|(?<![*] )\b2 \*\* 0\.5|hypot\(d\w+, d\w+\)")


def read(source: str) -> dict[str, object]:
    try:
        definitions = definitions_of(source)
    except Failed as failed:
        return {"failure": failed.failure}
    tree, statements = definitions.program.tree, definitions.statements
    nodes = list(ast.walk(tree))
    constants = [node.value for node in nodes if isinstance(node, ast.Constant)]
    return {
        "names": sorted({name for statement in statements for name in statement.binds}),
        "functions": list(_functions(statements, tree)),
        "tables": list(_tables(nodes))[:3],
        "characters": list(dict.fromkeys(text for text in constants if isinstance(text, str) and len(text) == 1)),
        "numbers": list(dict.fromkeys(number for number in constants if is_number(number)))[:MOST_LITERALS],
        "attributes": sorted({node.attr for node in nodes if isinstance(node, ast.Attribute)}),
        "hasRootOfTwo": any(ROOT_OF_TWO.search(ast.unparse(node)) for node in tree.body),
        "usesNumpy": any(isinstance(node, ast.alias) and node.name == "numpy" for node in nodes),
    }


def _functions(statements: list[Statement], tree: ast.Module) -> Iterator[dict[str, object]]:
    for statement in statements:
        node = statement.node
        if not isinstance(node, ast.FunctionDef | ast.ClassDef):
            continue
        used = [each for each in needed_statements(statements, [node.name]) if each.is_definition]
        shared = {
            "globals": _globals(used, statements, tree),
            "uses": sorted({name for each in used for name in each.binds} - {node.name}),
        }
        if isinstance(node, ast.FunctionDef):
            parameters = _parameters(node, node.name, tree, 0)
            yield {**shared, **_facts(node, used), "name": node.name, "parameters": parameters}
            continue
        methods = [method for method in node.body if isinstance(method, ast.FunctionDef)]
        constructor = next((_parameters(m, node.name, tree, 1) for m in methods if m.name == "__init__"), _fields(node))
        yield {
            **shared,
            "name": node.name,
            "line": node.lineno,
            "isClass": True,
            "isOpen": True,
            "parameters": constructor,
        }
        for method in methods:
            if not method.name.startswith("_"):
                is_static = any(ast.unparse(decorator) == "staticmethod" for decorator in method.decorator_list)
                parameters = _parameters(method, method.name, tree, 0 if is_static else 1)
                owner = {"name": node.name, "method": method.name, "constructorCount": len(constructor)}
                yield {**shared, **_facts(method, used), **owner, "parameters": constructor + parameters}


def _facts(function: ast.FunctionDef, used: list[Statement]) -> dict[str, object]:
    def has(kind: type[ast.AST] | tuple[type[ast.AST], ...], root: ast.AST) -> bool:
        return any(isinstance(node, kind) for node in ast.walk(root))

    has_loop = any(has((ast.While, ast.For), each.node) for each in used)
    is_open = bool(function.decorator_list or function.args.vararg)
    return {"line": function.lineno, "hasLoop": has_loop, "hasWhile": has(ast.While, function), "isOpen": is_open}


def _parameters(function: ast.FunctionDef, called_as: str, tree: ast.Module, skipped: int) -> list[dict[str, object]]:
    names = [argument.arg for argument in function.args.posonlyargs + function.args.args][skipped:]
    required = len(names) - len(function.args.defaults)
    # A recursive call passes the search's own variables, and is no demo.
    inner = set(ast.walk(function))
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call) and node not in inner)
    demo = next((call for call in calls if ast.unparse(call.func).split(".")[-1] == called_as), None)
    passed = (
        dict(zip(names, demo.args, strict=False)) | {word.arg: word.value for word in demo.keywords} if demo else {}
    )
    return [
        {"name": name, "isOptional": index >= required, **_example(passed.get(name), tree)}
        for index, name in enumerate(names)
    ]


def _fields(dataclass: ast.ClassDef) -> list[dict[str, object]]:
    fields = (node for node in dataclass.body if isinstance(node, ast.AnnAssign))
    return [{"name": ast.unparse(field.target), "isOptional": field.value is not None} for field in fields]


def _globals(used: list[Statement], statements: list[Statement], tree: ast.Module) -> list[dict[str, object]]:
    read = {name for statement in used for name in statement.reads}
    variables = [each for each in statements if not each.is_definition and not each.is_import]
    names = sorted({name for statement in variables for name in statement.binds} & read)
    return [{"name": name, "isOptional": True, **_example(ast.Name(name), tree)} for name in names]


def _example(node: ast.expr | None, tree: ast.Module) -> dict[str, object]:
    """The expression that her own code passes, and its value if that is written out."""
    if node is None:
        return {}
    if isinstance(node, ast.Name):
        node = _assigned(node.id, tree) or node
    literal = (
        node.args[0] if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("array") and node.args else node
    )
    with contextlib.suppress(ValueError, TypeError):
        return {"text": ast.unparse(node), "example": described(ast.literal_eval(literal))}
    return {"text": ast.unparse(node)}


def _assigned(name: str, tree: ast.Module) -> ast.expr | None:
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign):
            pairs = [(node.targets[0], node.value)]
            if isinstance(node.targets[0], ast.Tuple) and isinstance(node.value, ast.Tuple):
                pairs = list(zip(node.targets[0].elts, node.value.elts, strict=False))
            for target, value in pairs:
                if isinstance(target, ast.Name) and target.id == name:
                    return value
    return None


def _tables(nodes: list[ast.AST]) -> Iterator[object]:
    """The literals that look like maps: rows of one length, longer than a pair."""
    for node in nodes:
        if isinstance(node, ast.List) and len(node.elts) > 1:
            with contextlib.suppress(ValueError, TypeError):
                rows = ast.literal_eval(node)
                if len({len(row) for row in rows}) == 1 and len(rows[0]) > 2:
                    yield described(rows)
