"""How much longer one call may go on."""

import ast
import time
from types import FrameType

from runner.failure import Failure
from runner.loops import LastSteps

LAST_STEPS = 8_000
STEPS_A_LOOK = 32
# When time is up, the steps spent on finding the loop are this many times fewer than those made so far.
OVERTIME_DIVISOR = 10


class Allowance:
    """It must be shown each step past `next_look`. The others cost nothing."""

    def __init__(self, tree: ast.Module, budget: int, seconds: float | None) -> None:
        self._tree = tree
        self._deadline = None if seconds is None else time.monotonic() + seconds
        self._budget = budget
        self._ending_at = budget - min(LAST_STEPS, budget // 2)
        self._last_steps: LastSteps | None = None
        self.next_look = self._ending_at if seconds is None else 0

    def look(self, step: int, frame: FrameType, line: int) -> Failure | None:
        """The failure, once the call must end."""
        if self._last_steps is None:
            if self._deadline is not None and time.monotonic() > self._deadline:
                self._budget = min(self._budget, step + min(LAST_STEPS, step // OVERTIME_DIVISOR))
            elif step <= self._ending_at:
                self.next_look = min(step + STEPS_A_LOOK, self._ending_at)
                return None
            self._last_steps = LastSteps(self._tree, self._budget - step)
        if step > self._budget:
            return self._last_steps.failure(frame, line)
        self._last_steps.see(frame, line)
        return None
