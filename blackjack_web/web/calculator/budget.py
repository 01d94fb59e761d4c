"""The calculator's share of a worker. Anyone can ask it hard questions, and moves come first."""

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

SHARE = 0.2  # The calculator may use this share of a worker's time.
BURST_SECONDS = 2.0  # After a rest, it may solve for this long without a pause.
QUEUE_SECONDS = 0.25  # A question may wait this long behind others.


class OverBudget(Exception):
    def __init__(self, seconds: float) -> None:
        self.retry_after = max(1, math.ceil(seconds))


class Budget:
    """Lets one question be solved at a time, so that a move never queues behind more."""

    def __init__(self) -> None:
        self._solving = threading.Lock()
        self._rested_at = -math.inf  # By this moment, the time spent will have been earned back.

    @contextmanager
    def spending(self) -> Iterator[None]:
        """Charge the time of the block to the budget, or raise `OverBudget`."""
        overdrawn = self._rested_at - time.monotonic() - BURST_SECONDS / SHARE
        if overdrawn > 0:
            raise OverBudget(overdrawn)
        if not self._solving.acquire(timeout=QUEUE_SECONDS):
            raise OverBudget(QUEUE_SECONDS)
        start = time.monotonic()
        try:
            yield
        finally:
            self._rested_at = max(self._rested_at, start) + (time.monotonic() - start) / SHARE
            self._solving.release()
