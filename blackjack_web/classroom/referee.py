"""Runs students' code in processes of their own, and stops any that passes a limit.

The contest and the lab share it. It guards against mistakes, and is no sandbox.
"""

import multiprocessing
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from tempfile import TemporaryDirectory
from typing import TypeVar

import psutil

from .faults import Stack, Stopped
from .process import kill_family, work

MEMORY_MB = 512
_LOOK_EVERY = 0.05  # seconds

# Not by a plain fork, which would pass on this process's own random hashing of strings.
if sys.platform == "linux":
    _PROCESSES = multiprocessing.get_context("forkserver")
else:
    _PROCESSES = multiprocessing.get_context("spawn")

T = TypeVar("T")


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Referee:
    def __init__(self) -> None:
        os.environ["PYTHONHASHSEED"] = "0"  # so that a set of strings has the same order each time
        os.environ["PYTHONSAFEPATH"] = "1"  # or a student's random.py here would be taken for ours
        self._called_off = threading.Event()

    def run(self, job: partial[Iterator[T]], timeout: float) -> Iterator[T]:
        """Run a generator in a new process, and yield what it yields.

        Raise `Stopped` if it takes over `timeout` seconds for one result, uses too much memory,
        or dies. However it ends, no process that it has started is left running.
        """
        _PROCESSES.set_forkserver_preload(["blackjack_web.cli", job.func.__module__])
        results, its_results = _PROCESSES.Pipe(duplex=False)
        questions, its_questions = _PROCESSES.Pipe()
        with scratch_folder() as folder, results, questions:
            arguments = job, folder, its_results, its_questions
            process = _PROCESSES.Process(target=work, args=arguments, daemon=True)
            with its_results, its_questions:
                process.start()
            assert process.pid
            try:
                while not (limit := self._await_result(results, process.pid, timeout)):
                    if (result := results.recv()) is None:
                        return
                    yield result
                raise Stopped(limit, _ask_where(questions))
            except (EOFError, BrokenPipeError, psutil.Error):
                raise Stopped("Its process crashed, or ended itself.", []) from None
            finally:
                kill_family(process.pid)
                process.join()

    def side_by_side(
        self, tasks: Sequence[Callable[[], T]], progress: Callable[[int], None]
    ) -> list[T]:
        """Do tasks that call `run`, as many at once as there are cores.

        `progress` is called many times a second, with the number of tasks that are finished.
        """
        pool = ThreadPoolExecutor(cores())
        try:
            futures = [pool.submit(task) for task in tasks]
            while unfinished := wait(futures, _LOOK_EVERY).not_done:
                progress(len(tasks) - len(unfinished))
            progress(len(tasks))
            return [future.result() for future in futures]
        finally:
            self._called_off.set()  # after Ctrl-C, some are still running
            pool.shutdown(cancel_futures=True)

    def _await_result(self, results: Connection, pid: int, timeout: float) -> str | None:
        """Wait until a result is ready. If the process passes a limit first, say which."""
        deadline = time.monotonic() + timeout
        while not results.poll(min(_LOOK_EVERY, timeout)):
            if self._called_off.is_set():
                raise CancelledError
            if time.monotonic() > deadline:
                return f"It ran out of time after {timeout:g} s."
            if psutil.Process(pid).memory_info().rss > MEMORY_MB * 2**20:
                return f"It took more than {MEMORY_MB} MB of memory."
        return None


def scratch_folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="blackjack-", ignore_cleanup_errors=True)


def _ask_where(questions: Connection) -> Stack:
    """Ask a process which line it is at. One that is stuck in a single step cannot answer."""
    stack: Stack = []
    with suppress(EOFError, OSError):
        questions.send("Where are you?")
        if questions.poll(0.5):
            stack = questions.recv()
    return stack
