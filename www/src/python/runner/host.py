"""The door between the page and the runner: JSON in, JSON out."""

import importlib
import json
import pkgutil
import time

import runner

# Compiling these takes seconds in a browser, so it is done once, before the snapshot.
USUAL_IMPORTS = ("bisect", "collections", "copy", "dataclasses", "functools", "heapq", "math", "queue", "typing")


def prepare() -> None:
    """Imports all that a fresh interpreter should already have."""
    for name in USUAL_IMPORTS:
        importlib.import_module(name)
    for module in pkgutil.walk_packages(runner.__path__, "runner."):
        importlib.import_module(module.name)
    # A pause that was meant for an animation would only use up the time limit.
    time.sleep = lambda _: None


def call(name: str, arguments: str) -> str:
    """Calls a function such as `script.run` with the keyword arguments in a JSON object."""
    module, _, function = name.rpartition(".")
    result = getattr(importlib.import_module(f"runner.{module}"), function)(**json.loads(arguments))
    return json.dumps(result, allow_nan=False, separators=(",", ":"))
