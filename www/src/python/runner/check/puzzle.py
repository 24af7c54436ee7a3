"""Asks her estimate about many positions. Counting steps would take longer than the estimates themselves."""

from collections.abc import Callable

from runner.check.loading import definitions_of
from runner.check.values import is_number, shown
from runner.failure import Failed

DIGITS = bytes.maketrans(b"012345678", bytes(range(9)))


def estimates(source: str, positions: str, is_first: bool) -> dict[str, object]:
    """`positions` has nine digits for each. Stops at the first that gets no number."""
    definitions = definitions_of(source)
    namespace = definitions.program.namespace
    tiles = positions.encode().translate(DIGITS)
    values: list[object] = []
    reply: dict[str, object] = {"values": values}

    def ask(estimate: Callable[[tuple[int, ...]], object]) -> None:
        for start in range(0, len(tiles), 9):
            value = estimate(tuple(tiles[start : start + 9]))
            if not is_number(value):
                reply["shown"] = shown(value)
                return
            values.append(value)

    try:
        if is_first:
            definitions.load(["estimate"], is_watched=False)
            namespace.setdefault("print", lambda *_, **__: None)
        definitions.program.unwatched(lambda: ask(eval("estimate", namespace)))
    except Failed as failed:
        reply["failure"] = definitions.first_cause(failed.failure)
    return reply
