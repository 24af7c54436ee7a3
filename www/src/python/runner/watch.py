"""Records a call of a pupil's function step by step: the line, her variables, the cells read and the output."""

import itertools
import json
import time
from collections.abc import Mapping
from types import FrameType
from typing import NotRequired, TypedDict

from runner.check.calls import prepared
from runner.check.demo import Demo, Plan, callers
from runner.check.loading import Definitions
from runner.limits import RECORDED_STEPS, RUN_SECONDS
from runner.program import Failed, Failure, Program
from runner.values import ValueTable, is_data

# Either ends the recording early when her variables are large: the first bounds its size, and the second the wait.
MOST_WORK = 2_500_000
RECORDING_SECONDS = 5
MOST_FRAMES = 4
MOST_READS_A_STEP = 50


class Step(TypedDict):
    """What there was before the line ran, and what the line read."""

    line: int | None
    scopes: list[int]
    printed: int
    reads: list[tuple[int, int]]


class Watched(TypedDict):
    recording: NotRequired[str]
    output: str
    isOutputCut: bool
    failure: NotRequired[Failure]


class Recorder:
    def __init__(self, program: Program, is_whole_file: bool) -> None:
        self._is_whole_file = is_whole_file
        self._search: FrameType | None = None
        self._program = program
        self._table = ValueTable()
        self._steps: list[Step] = []
        self._frames: list[FrameType] = []
        self._arguments: list[tuple[str, object]] = []
        self._is_cut = False
        self._deadline = time.monotonic() + RECORDING_SECONDS

    def on_step(self, frame: FrameType, line: int) -> None:
        self._is_cut = self._is_cut or self._is_full()
        if self._is_cut:
            return
        if not self._steps:
            self._search = frame if self._is_whole_file else None
            self._arguments = [] if frame.f_locals is frame.f_globals else _data_of(frame.f_locals)
        self._frames = _frames_of(frame, self._search)
        self._add_step(line, self._frames)

    def finish(self, result: object, failure: Failure | None) -> str:
        """Adds the step at which all is over. A finished frame keeps its variables while it is held."""
        frames = [] if self._is_cut else self._frames if failure else self._frames[-1:]
        self._add_step(None, frames)
        recording = {
            "steps": self._steps,
            "arguments": self._table.add_fields("", self._arguments),
            "result": None if failure else self._table.add(result),
            "isCut": self._is_cut,
        }
        return json.dumps({**recording, "values": self._table.entries()}, separators=(",", ":"))

    def _is_full(self) -> bool:
        return len(self._steps) >= RECORDED_STEPS or self._table.work > MOST_WORK or time.monotonic() > self._deadline

    def _add_step(self, line: int | None, frames: list[FrameType]) -> None:
        scopes = [(frame.f_code.co_name, frame.f_locals) for frame in frames if frame.f_code.co_name != "<module>"]
        scopes.append(("", self._program.namespace))
        places = [self._table.add_fields(name, _data_of(variables)) for name, variables in scopes]
        self._steps.append(Step(line=line, scopes=places, printed=self._program.printed, reads=[]))

    def on_read(self, row: int, col: int) -> None:
        if self._steps and not self._is_cut and len(self._steps[-1]["reads"]) < MOST_READS_A_STEP:
            self._steps[-1]["reads"].append((int(row), int(col)))


def record(source: str, call: str, entries: list[str], demo: Plan | None = None) -> Watched:
    """`call` is a few lines of Python, such as `grid = [[1, 1]]` and `find_path(grid, (0, 0), (0, 1))`.

    With `demo` her whole file runs instead, and is recorded from its search on.
    """
    try:
        program = Program(source, RUN_SECONDS)
        recorder = Recorder(program, demo is not None)
        whole = Demo(program, demo, recorder.on_read) if demo else None
        function = whole.run if whole else prepared(Definitions(program), call, entries, recorder.on_read)
    except Failed as failed:
        return Watched(output="", isOutputCut=False, failure=failed.failure)
    result, failure = None, None
    try:
        result = program.call(function, on_step=whole.watching(recorder.on_step) if whole else recorder.on_step)
    except Failed as failed:
        failure = failed.failure
    watched = Watched(
        recording=recorder.finish(result, failure),
        output=program.output,
        isOutputCut=program.printed > len(program.output),
    )
    if failure:
        watched["failure"] = failure
    return watched


def _data_of(variables: Mapping[str, object]) -> list[tuple[str, object]]:
    return [item for item in variables.items() if is_data(*item)]


def _frames_of(frame: FrameType, first: FrameType | None) -> list[FrameType]:
    """Her calls, the innermost first, down to `first`, which stays in view. Of a deep recursion, only a few."""
    frames = [*itertools.takewhile(lambda caller: caller is not first, callers(frame))]
    frames += [first] if first else []
    return frames if len(frames) <= MOST_FRAMES else [*frames[: MOST_FRAMES - 1], frames[-1]]
