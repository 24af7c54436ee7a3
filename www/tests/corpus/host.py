"""Serves the runner to a test under the system's Python: a line of JSON in, a line of JSON out."""

import gc
import json
import sys
from pathlib import Path
from types import SimpleNamespace


def emulate_monitoring() -> None:
    """Python 3.11 has no `sys.monitoring`. Its trace function reports the same lines, and rounds within a line too."""
    watched, step, get_frame = {}, None, sys._getframe

    def on_line(frame, event, _):
        if event == "line" and step:
            step(None, frame.f_lineno)
        return on_line

    def on_call(frame, _, __):
        return on_line if id(frame.f_code) in watched else None

    def register(_, event, callback):
        nonlocal step
        if event == 1:
            step = callback
            sys.settrace(callback and on_call)

    def frame_at(depth):
        frame = get_frame(depth + 1)
        return frame.f_back if frame.f_code is on_line.__code__ else frame

    sys._getframe = lambda depth=0: frame_at(depth + 1)
    sys.monitoring = SimpleNamespace(
        DEBUGGER_ID=0,
        events=SimpleNamespace(LINE=1, JUMP=2),
        get_tool=lambda _: "runner",
        register_callback=register,
        set_local_events=lambda _, code, __: watched.update({id(code): code}),
    )


if not hasattr(sys, "monitoring"):
    emulate_monitoring()
# Each test starts a Python of its own, which would compile the runner anew.
sys.pycache_prefix = str(Path(__file__).parents[3] / "target/pycache")
sys.dont_write_bytecode = False
sys.path.insert(0, str(Path(__file__).parents[2] / "src/python"))

from runner import host  # noqa: E402

host.prepare()
# Each collection would walk all the programs that it has ever loaded.
gc.set_threshold(200_000)
for line in sys.stdin:
    request = json.loads(line)
    print(host.call(request["name"], json.dumps(request["arguments"])), flush=True)
