"""Why a program did not finish, as data for `failures.ts` to word."""

import traceback
from typing import Literal, NotRequired, TypedDict

FILE = "<program>"
LONGEST_TEXT = 300

Kind = Literal["size", "syntax", "exception", "steps", "output", "input", "recursion", "memory", "exit"]


class Failure(TypedDict):
    kind: Kind
    type: str
    text: str
    line: NotRequired[int]
    name: NotRequired[str]
    endless: NotRequired[bool]


class Failed(Exception):
    """The pupil's program failed. `error` is what it raised, if it raised anything."""

    def __init__(self, failure: Failure, error: BaseException | None = None) -> None:
        super().__init__(failure)
        self.failure = failure
        self.error = error


class InputAsked(EOFError):
    """The program wants a keyboard, and has none."""


KINDS: dict[type[BaseException], Kind] = {
    InputAsked: "input",
    RecursionError: "recursion",
    MemoryError: "memory",
    SystemExit: "exit",
}


def stopped(kind: Kind, line: int | None = None) -> Failure:
    """A failure that is the runner's decision, so Python has no words for it."""
    failure = Failure(kind=kind, type="", text="")
    if line:
        failure["line"] = line
    return failure


def syntax_failure(error: Exception) -> Failure:
    if not isinstance(error, SyntaxError):
        return Failure(kind="syntax", type=type(error).__name__, text=str(error)[:LONGEST_TEXT])
    return {**stopped("syntax", error.lineno), "type": type(error).__name__, "text": error.msg[:LONGEST_TEXT]}


def raised_failure(error: BaseException) -> Failure:
    """Its line is the last one of hers on the way to the error."""
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    failure = stopped(KINDS.get(type(error), "exception"), lines[-1] if lines else None)
    if failure["kind"] != "input":
        failure["type"] = type(error).__name__
        failure["text"] = _text_of(error)
    if isinstance(error, NameError | AttributeError | ImportError) and error.name:
        failure["name"] = error.name
    return failure


def _text_of(error: BaseException) -> str:
    # Unlike str(), this adds "Did you mean", and survives a faulty __str__.
    described = traceback.TracebackException.from_exception(error, limit=0, lookup_lines=False)
    return str(described)[:LONGEST_TEXT]
