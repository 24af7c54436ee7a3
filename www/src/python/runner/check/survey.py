"""Her demo, run as it is: the searches that it calls, and each value that a test might replace."""

import ast
import enum
import functools
import math
from collections import Counter
from collections.abc import Iterator
from types import CodeType, FrameType, FunctionType
from typing import Any

from runner.check import arrays, repairs
from runner.check.calls import demo_outcome
from runner.check.demo import Demo, Finished, Plan, callers, code_of, groups_of
from runner.check.loading import definitions_of
from runner.check.searches import Search, own_nodes
from runner.check.sites import Site, sites_of
from runner.check.values import fields_of, is_number
from runner.program import Program

DEMO_STEPS = 600_000
MOST_CALLS = 8
MOST_SLOTS = 120
MOST_ITEMS = 12_000
MOST_DEPTH = 4
MOST_FIELDS = 3
KINDS = {list: "list", tuple: "tuple", set: "set", arrays.Array: "array"}


def run(source: str, input: str | None, call: int) -> dict[str, object]:
    program = definitions_of(source).program
    groups = groups_of(program)
    nodes = list(ast.walk(program.tree))
    numbers = {node.value for node in nodes if isinstance(node, ast.Constant) and is_number(node.value)}
    wholes = [node for node in nodes if isinstance(node, ast.Constant) and type(node.value) is int]
    facts: dict[str, object] = {
        "numbers": sorted(numbers),  # type: ignore[type-var]
        "wholeNumbers": [(node.value, (node.lineno, node.col_offset)) for node in wholes if 1 < node.value < 10**6],  # type: ignore[operator]
        "functions": [node.name for node in nodes if isinstance(node, ast.FunctionDef)],
        "repairs": len(repairs.possible(program.tree)),
        "usesNumpy": any(isinstance(node, ast.alias) and node.name == "numpy" for node in nodes),
        "uncalled": _signature(program.tree, groups[0][0]) if groups else None,
    }
    for group in range(len(groups)):
        survey = Survey(program, Plan(group=group, call=call, given=[], input=input))
        outcome = demo_outcome(survey, DEMO_STEPS, None)
        facts |= {"outcome": outcome, "absent": survey.surroundings.absent, "hasRead": survey.surroundings.has_read}
        if survey.calls:
            facts |= {"setupSteps": survey.setup_steps, "hasReturns": survey.has_returns}
            return {**facts, "group": group, "calls": survey.named_calls(source), "slots": survey.slots()}
        if "failure" in outcome:
            break
    return facts


def _signature(tree: ast.Module, search: Search) -> dict[str, object] | None:
    """For the offer to add a call."""

    def required(function: ast.FunctionDef) -> list[str]:
        names = [argument.arg for argument in function.args.args if argument.arg != "self"]
        return names[: len(names) - len(function.args.defaults)]

    if not search.function:
        return None
    owner = next((node for node in tree.body if isinstance(node, ast.ClassDef) and search.function in node.body), None)
    methods = [node for node in (owner.body if owner else []) if isinstance(node, ast.FunctionDef)]
    constructor = next((required(method) for method in methods if method.name == "__init__"), [])
    own = required(search.function)
    return {"name": search.name, "parameters": own, "class": owner and owner.name, "constructor": constructor}


class Survey(Demo):
    """It goes on past the chosen search, to see what others there are."""

    def __init__(self, program: Program, plan: Plan) -> None:
        super().__init__(program, plan)
        self.calls: list[dict[str, Any]] = []
        self.setup_steps, self.has_returns = 0, False
        self._sites = _sites(program)
        self._noted: dict[str, tuple[object, Any]] = {}
        self._later: dict[str, Any] = {}
        self._counts: Counter[str] = Counter()
        self._inner: set[str] = set()
        self._places: list[tuple[str, object]] = []
        self._arguments: dict[str, object] = {}
        self._is_looping = False

    def _code(self) -> CodeType:
        return code_of(self.program, self._plan["group"], frozenset(self._sites), "__note__", self._plan["call"] > 0)

    def _hooks(self) -> dict[str, object]:
        return {"__note__": self._note, "__loop__": self._loop}

    def _loop(self) -> None:
        self._is_looping = self.is_open

    def _note(self, key: str, value: object) -> object:
        is_table = self._sites[key].is_literal and isinstance(value, list | dict)
        if self.has_left and self._sites[key].is_literal and not self.is_finished:
            self._later.setdefault(key, literal_of(value))
        if self.has_left or (self._is_looping and not is_table):
            return value
        self._counts[key] += 1
        if self._counts[key] == 1:
            self._noted.pop(key, None)
            self._noted[key] = (value, literal_of(value))
            self._inner.update([key] if self.is_open else [])
        elif not self._sites[key].is_literal and not self.is_open:
            self._noted.pop(key, None)
        return value

    def _begin(self, search: Search, frame: FrameType) -> None:
        arguments = {} if frame.f_locals is frame.f_globals else dict(frame.f_locals)
        settings = [(name, text) for name, value in arguments.items() for text in _setting(value)]
        lines = [caller.f_lineno for caller in callers(frame)][1:] or [search.node.lineno]
        self.calls.append({"name": search.name, "search": search.node.lineno, "lines": lines, "settings": settings})
        if self.is_open:
            self._collect_last()
            self.is_finished = self.has_left = True
            if len(self.calls) >= MOST_CALLS:
                raise Finished
            return
        if self._calls <= self._plan["call"]:
            self._counts.clear()
        super()._begin(search, frame)
        self.setup_steps = self.program.steps
        inner = own_nodes(search.function) if search.function else ()
        values = [node.value for node in inner if isinstance(node, ast.Return) and node.value]
        self.has_returns = any(not isinstance(value, ast.Constant) for value in values)
        self._arguments = {name: literal_of(value) for name, value in arguments.items()}
        self._noted = {key: noted for key, noted in self._noted.items() if literal_of(noted[0]) == noted[1]}
        seen = {id(value) for value, _ in self._noted.values()}
        for name, value in _containers({**arguments, **frame.f_globals, **arguments}):
            if id(value) not in seen:
                seen.add(id(value))
                self._places.append((name, literal_of(value)))

    def named_calls(self, source: str) -> list[dict[str, object]]:
        """Each is named by the outermost line that tells it from the others."""
        chains = [call["lines"][::-1] for call in self.calls]
        depth = next((depth for depth, lines in enumerate(zip(*chains, strict=False)) if len(set(lines)) > 1), -1)
        texts = source.splitlines()
        return [
            {**call, "line": chain[depth], "text": "".join(texts[chain[depth] - 1 : chain[depth]]).strip()[:100]}
            for call, chain in zip(self.calls, chains, strict=True)
        ]

    def slots(self) -> list[dict[str, Any]]:
        """A value that is only passed on, or written out once more, is the same slot."""
        slots: list[dict[str, Any]] = []
        for key, (_, literal) in self._noted.items():
            site, is_inner = self._sites[key], key in self._inner
            if literal is None or (self.surroundings.has_read and not site.is_literal):
                continue
            equal = [slot for slot in slots if slot["value"] == literal]
            same = next((slot for slot in equal if site.source in slot["names"]), None)
            name = site.name.rpartition(".")[2]
            twins = [slot for slot in equal if "items" in literal or "pairs" in literal or name in slot["names"]]
            if not same and twins:
                same = twins[0]
                same["key"] += f",{key}" if site.is_literal and not is_inner else ""
            if not same:
                same = {"key": key, "names": [], "label": site.name, "value": literal}
                slots.append(same)
                same.update(isLiteral=site.is_literal, isInner=is_inner, arity=site.arity)
            same["names"].append(name)
            same["isArgument"] = same.get("isArgument") or (not is_inner and self._arguments.get(name) == literal)
        # As the ends in `restore(search("A", "D"), "A", "D")`.
        for key, literal in self._later.items():
            for slot in slots:
                if slot["value"] == literal and self._sites[key].name in slot["names"] and key not in self._noted:
                    slot["key"] += f",{key}"
        for name, literal in self._places:
            if literal is not None:
                last = name.rpartition(".")[2]
                slots.append({"key": f"@{name}", "names": [last], "label": name, "value": literal})
        # A long series of `add_edge(0, 1, 4)` must not crowd out the rest.
        numbers = [slot for slot in slots if "items" not in slot["value"] and "pairs" not in slot["value"]]
        extra = {id(slot) for slot in numbers[MOST_SLOTS // 2 : -MOST_SLOTS // 2]}
        return [slot for slot in slots if id(slot) not in extra]


@functools.lru_cache(maxsize=1)
def _sites(program: Program) -> dict[str, Site]:
    return sites_of(program.tree)


def _containers(variables: dict[str, Any], depth: int = 2) -> Iterator[tuple[str, object]]:
    """Those that a test can refill, such as a graph that was built edge by edge."""
    for name, value in variables.items():
        if isinstance(value, list | dict | set) and value and not name.startswith("__"):
            yield name, value
        elif depth and not name.startswith("__"):
            yield from ((f"{name}.{field}", found) for field, found in _containers(fields_of(value), depth - 1))


def _setting(value: object) -> Iterator[str]:
    """What may make one call of a search another algorithm than the next."""
    if isinstance(value, FunctionType):
        cells = [cell.cell_contents for cell in value.__closure__ or ()]
        captured = [repr(held) for held in cells if is_number(held)]
        yield f"{value.__name__}:{value.__code__.co_firstlineno}{captured}"
    elif value is None or isinstance(value, bool | str) or is_number(value):
        yield repr(value)[:40]


def _arguments_of(value: object) -> list[object]:
    """Those that would make the same small object again, if it has a field for each and no other."""
    kind = type(value)
    if isinstance(value, tuple):
        return list(value) if hasattr(kind, "_fields") and len(value) <= MOST_FIELDS else []
    fields, constructor = fields_of(value), getattr(vars(kind).get("__init__"), "__code__", None)
    if not constructor or len(fields) > MOST_FIELDS or kind.__qualname__ != kind.__name__:
        return []
    names = constructor.co_varnames[1 : constructor.co_argcount]
    return [fields[name] for name in names] if set(names) == set(fields) else []


def literal_of(value: object) -> Any:
    """As `Literal` in the checker reads it; None for what cannot be written back as Python."""
    room = MOST_ITEMS

    def written(value: object, depth: int) -> dict[str, object]:
        nonlocal room
        room -= 1
        if room < 0 or depth > MOST_DEPTH:
            raise ValueError
        if isinstance(value, enum.Enum):
            return {"word": f"{type(value).__name__}.{value.name}"}
        if value is None or isinstance(value, bool):
            return {"word": repr(value)}
        if isinstance(value, str):
            return {"text": value}
        if is_number(value):
            return {"number": repr(value)}
        if isinstance(value, int | float) and value > 0:
            return {"word": "float('inf')" if value == math.inf else repr(value)}
        if isinstance(value, dict):
            return {"pairs": [[written(part, depth + 1) for part in pair] for pair in value.items()]}
        if depth and (fields := _arguments_of(value)):
            return {"object": [type(value).__name__, [written(field, MOST_DEPTH) for field in fields]]}
        if type(value) not in KINDS:
            raise ValueError
        return {"items": [KINDS[type(value)], [written(item, depth + 1) for item in value]]}  # type: ignore[attr-defined,index]

    try:
        return written(value, 0)
    except ValueError:
        return None
