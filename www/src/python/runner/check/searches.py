"""Which parts of a file look like a search. This only says where to look: what one does is learnt by running it."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass

TAKES = re.compile(r"pop|^get(_nowait)?$|min|remove|take|extract|dequeue|lowest|best|sort", re.IGNORECASE)
PUTS = re.compile(r"append|add|put|push|insert|extend|enqueue", re.IGNORECASE)
SEARCH_NAME = re.compile(r"search|star|bfs|dfs|d..?j?kstra|path|solve|route|wave|lee|poisk|volna|поиск", re.IGNORECASE)
OTHER_NAME = re.compile(r"gen|carve|label|print|draw|show|read|make|create|build|reconstruct|restore", re.IGNORECASE)
MOST_GUESSES = 4

Loop = ast.While | ast.For


@dataclass(frozen=True)
class Search:
    """A function, or with none the top level; and its main loop, or with none its recursion."""

    function: ast.FunctionDef | None
    loop: Loop | None

    @property
    def node(self) -> ast.stmt:
        """Its loop, unless it is a function that gets its data as arguments."""
        has_data = self.function and (self.function.args.args or not self.loop)
        node = self.function if has_data else self.loop
        assert node
        return node

    @property
    def name(self) -> str:
        return self.function.name if self.function else ""


def candidates(tree: ast.Module) -> list[list[Search]]:
    """Groups to try in turn: all that take from a queue, and then each other nest of loops or recursion."""
    sure: list[Search] = []
    possible: list[Search] = []
    for function in [None, *(node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))]:
        loops = [node for node in own_nodes(function or tree) if isinstance(node, Loop)]
        with_queue = [loop for loop in loops if _works_a_queue(loop)]
        innermost = [loop for loop in with_queue if not _holds_any(loop, with_queue)]
        nests = [loop for loop in loops if _is_nest(loop) and not any(_holds_any(other, [loop]) for other in loops)]
        if innermost:
            sure += [Search(function, loop) for loop in (innermost[:1] if function else innermost)]
        elif function and _is_recursive(function):
            possible.append(Search(function, None))
        else:
            possible += [Search(function, loop) for loop in (nests[-1:] if function else nests)]
    named = [search for search in sure if _name_rank(search) >= 0]
    possible.sort(key=lambda search: (-_name_rank(search), -len(list(ast.walk(search.loop or search.node)))))
    groups = [named, *([search] for search in possible[:MOST_GUESSES]), [each for each in sure if each not in named]]
    return [group for group in groups if group]


def own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    """In the order of the text, without the insides of the functions that it defines."""
    for child in ast.iter_child_nodes(scope):
        yield child
        if not isinstance(child, ast.FunctionDef):
            yield from own_nodes(child)


def called_name(call: ast.Call) -> str:
    return str(getattr(call.func, "id", None) or getattr(call.func, "attr", ""))


def _name_rank(search: Search) -> int:
    is_other = OTHER_NAME.match(search.name.lstrip("_"))
    return -1 if is_other else int(bool(SEARCH_NAME.search(search.name)))


def _holds_any(outer: Loop, loops: list[Loop]) -> bool:
    return any(node in loops for node in own_nodes(outer))


def _works_a_queue(loop: Loop) -> bool:
    inner = list(own_nodes(loop))
    calls = [node for node in inner if isinstance(node, ast.Call) and "event" not in ast.unparse(node.func)]
    puts = [call for call in calls if PUTS.search(called_name(call))]
    # As in `queue += graph[vertex]`.
    has_whole_row = any(isinstance(node, ast.AugAssign) and isinstance(node.value, ast.Subscript) for node in inner)
    has_neighbours = len(puts) > 1 or any(isinstance(node, ast.For | ast.comprehension) for node in inner)
    has_neighbours |= has_whole_row and any(called_name(call) == "popleft" for call in calls)
    if isinstance(loop, ast.For):
        return has_neighbours and any(ast.unparse(call.func) == f"{ast.unparse(loop.iter)}.append" for call in puts)
    takes = any(TAKES.search(called_name(call)) for call in calls) or any(isinstance(n, ast.Delete) for n in inner)
    return has_neighbours and takes and (bool(puts) or _stores(inner))


def _is_nest(loop: Loop) -> bool:
    inner = list(own_nodes(loop))
    return any(isinstance(node, Loop) for node in inner) and _stores(inner)


def _stores(nodes: list[ast.AST]) -> bool:
    return any(
        (isinstance(node, ast.Subscript | ast.Attribute) and isinstance(node.ctx, ast.Store))
        or (isinstance(node, ast.Call) and PUTS.search(called_name(node)))
        for node in nodes
    )


def _is_recursive(function: ast.FunctionDef) -> bool:
    calls = (node for node in own_nodes(function) if isinstance(node, ast.Call))
    return not function.name.startswith("__") and any(called_name(call) == function.name for call in calls)
