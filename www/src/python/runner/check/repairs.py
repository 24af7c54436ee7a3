"""Two slips that can be undone in the text. If the failing test passes once one is undone, that was the cause."""

import ast
from dataclasses import dataclass

# A power of two, so that it is even enough for any key.
WIDENING = 4096
SMALLEST_BASE = 8


@dataclass
class SharedRows:
    """`[[0] * m] * n`."""

    node: ast.BinOp

    def facts(self) -> dict[str, object]:
        return {"line": self.node.lineno}

    def make(self, _: ast.Module) -> None:
        fresh = f"[list(row) for row in {ast.unparse(self.node)}]"
        self.node.left, self.node.right = _parsed(fresh, self.node), _parsed("1", self.node)


@dataclass
class SmallBase:
    """The 256 of `f * 256 + cell` and `key % 256`."""

    base: int
    line: int

    def facts(self) -> dict[str, object]:
        return {"line": self.line, "base": self.base}

    def make(self, tree: ast.Module) -> None:
        base = self.base

        class Widening(ast.NodeTransformer):
            def visit(self, node: ast.AST) -> ast.AST:
                return _parsed(str(base * WIDENING), node) if whole_number(node) == base else self.generic_visit(node)

        Widening().visit(tree)


def possible(tree: ast.Module) -> list[SharedRows | SmallBase]:
    assigned = {ast.unparse(node.targets[0]): node.value for node in ast.walk(tree) if isinstance(node, ast.Assign)}

    def value_of(node: ast.expr) -> ast.expr:
        return assigned.get(node.id, node) if isinstance(node, ast.Name) else node

    def constant(node: ast.expr) -> int:
        return whole_number(value_of(node)) or 0

    repairs: list[SharedRows | SmallBase] = []
    factors: dict[int, int] = {}
    divisors: set[int] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
            factors.update({constant(side): node.lineno for side in (node.left, node.right)})
            if isinstance(node.left, ast.List) and len(node.left.elts) == 1 and _is_row(value_of(node.left.elts[0])):
                repairs.append(SharedRows(node))
        elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mod):
            divisors.add(constant(node.right))
        elif isinstance(node, ast.Call) and ast.unparse(node.func) == "divmod" and node.args:
            divisors.add(constant(node.args[-1]))
    return repairs + [
        SmallBase(base, factors[base]) for base in sorted(divisors & set(factors)) if base >= SMALLEST_BASE
    ]


def whole_number(node: ast.AST) -> int | None:
    """Of `256`, `2 ** 8` or `1 << 8`."""
    if isinstance(node, ast.Constant):
        return node.value if type(node.value) is int else None
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Pow | ast.LShift):
        left, right = whole_number(node.left), whole_number(node.right)
        if left is not None and right is not None and 0 <= right <= 64:
            return int(left**right) if isinstance(node.op, ast.Pow) else left << right
    return None


def _is_row(node: ast.expr) -> bool:
    return isinstance(node.left if isinstance(node, ast.BinOp) else node, ast.List | ast.ListComp)


def _parsed(text: str, at: ast.AST) -> ast.expr:
    expression = ast.parse(text, mode="eval").body
    for node in ast.walk(expression):
        ast.copy_location(node, at)
    return expression
