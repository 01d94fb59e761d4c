"""A job for the referee's tests. It lies apart from them, so its process need not import pytest."""

import time


def evaluate(_slow_to_start, code):
    exec(code, names := {})
    return names.get("answer")


class SlowToStart:
    """Uses CPU time as it is unpickled, as a new Python does while it imports."""

    def __reduce__(self):
        return _work_for, (0.3,)


def _work_for(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end:
        pass
