"""A whole program, run as `python program.py` would run it."""

import random
from typing import NotRequired, TypedDict

from runner.limits import RUN_SECONDS, SCRIPT_STEPS
from runner.program import Failed, Failure, Program


class ScriptRun(TypedDict):
    output: str
    isCut: bool
    failure: NotRequired[Failure]


def run(source: str) -> ScriptRun:
    try:
        program = Program(source, RUN_SECONDS)
    except Failed as failed:
        return ScriptRun(output="", isCut=False, failure=failed.failure)
    failure = None
    # Every interpreter starts from one snapshot, and so with the same state of the generator.
    random.seed()
    try:
        program.load(name="__main__", budget=SCRIPT_STEPS)
    except Failed as failed:
        is_plain_exit = isinstance(failed.error, SystemExit) and not failed.error.code
        failure = None if is_plain_exit else failed.failure
    result = ScriptRun(output=program.output, isCut=program.printed > len(program.output))
    if failure:
        result["failure"] = failure
    return result
