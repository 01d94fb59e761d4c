"""Starts a process for each entry, and stops it when it is done or past a limit."""

import multiprocessing
import os
import time
from collections import deque
from collections.abc import Callable, Sequence
from ctypes import c_float, c_int
from multiprocessing.connection import wait
from multiprocessing.sharedctypes import RawArray, RawValue
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

import psutil

from .play import explain, play
from .terms import Result, Terms

MEMORY_MB = 512
_LOOK_EVERY = 0.05  # seconds


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def hold(files: Sequence[Path], terms: Terms, advance: Callable[[int], None]) -> list[Result]:
    """Play each file, and the mark. `advance` is called with each further count of rounds done."""
    # Where processes start afresh, they must not import a student's random.py from this folder.
    os.environ["PYTHONSAFEPATH"] = "1"
    multiprocessing.set_forkserver_preload(["blackjack_web.cli", __name__])  # once, not for each
    waiting: deque[Path | None] = deque([*files, None])
    running: list[_Run] = []
    results: list[Result] = []
    told = 0
    try:
        while waiting or running:
            while waiting and len(running) < cores():
                running.append(_Run(waiting.popleft(), terms))
            wait([run.pipe for run in running], _LOOK_EVERY)
            for run in running.copy():
                if result := run.result():
                    results.append(result)
                    run.stop()
                    running.remove(run)
            done = len(results) * terms.rounds + sum(run.reached.value for run in running)
            advance(done - told)
            told = done
    finally:
        for run in running:
            run.stop()
    return results


class _Run:
    """One entry's process, from its start to its result.

    The round in play is in shared memory, so it is known even if the process has to be killed.
    """

    def __init__(self, file: Path | None, terms: Terms) -> None:
        self._file, self._terms = file, terms
        self._gains, self.reached = RawArray(c_float, terms.rounds), RawValue(c_int)
        self._folder = TemporaryDirectory(prefix="blackjack-entry-", ignore_cleanup_errors=True)
        self.pipe, its_end = multiprocessing.Pipe(duplex=False)
        shared = self._folder.name, self._gains, self.reached, its_end.send
        self._process = multiprocessing.Process(
            target=play, args=(file and file.absolute(), terms, *shared), daemon=True
        )
        with its_end:
            self._process.start()
        self._started = time.monotonic()

    def result(self) -> Result | None:
        """Return the entry's result, or `None` if it is still playing within its limits."""
        try:
            if not self.pipe.poll():
                return self._past_a_limit()
            error = self.pipe.recv()
        except (EOFError, BrokenPipeError, psutil.Error):
            return self._failed("Its process crashed, or ended itself.")
        if error:
            return Result(self._file, error=error)
        return Result(self._file, cast(Sequence[float], self._gains))

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()
        self._folder.cleanup()

    def _past_a_limit(self) -> Result | None:
        if not self._file:  # the mark has none
            return None
        if time.monotonic() - self._started > self._terms.timeout:
            return self._failed(f"It ran out of time after {self._terms.timeout:g} s.")
        if psutil.Process(self._process.pid).memory_info().rss > MEMORY_MB * 2**20:
            return self._failed(f"It took more than {MEMORY_MB} MB of memory.")
        return None

    def _failed(self, cause: str) -> Result:
        return Result(self._file, error=explain(self._file, cause, None, self.reached.value))
