"""Runs students' code in processes of their own, and stops any that passes a limit."""

import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Generic, Self, TypeVar, cast

import psutil

from .faults import Mishap, Stopped
from .process import kill_family, serve

MEMORY_MB = 512
CLOCK_FACTOR = 10  # Code that waits uses no CPU time, so the clock stops it at this many limits.
_SECONDS_TO_START = 120
_SECONDS_BETWEEN_LOOKS = 0.05
_KILLED_FROM_OUTSIDE = -9  # This is the exit code after SIGKILL, as when memory runs short.

# A plain fork would pass on this process's own random hashing of strings.
if sys.platform == "linux":
    _PROCESSES = multiprocessing.get_context("forkserver")
else:
    _PROCESSES = multiprocessing.get_context("spawn")

T = TypeVar("T")


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Give a temporary folder. Any failure to make it or to fill it is a `Mishap`."""
    try:
        with TemporaryDirectory(prefix="blackjack-", ignore_cleanup_errors=True) as folder:
            yield Path(folder).resolve()
    except OSError as error:
        raise Mishap.of(error) from None


class Referee:
    def __init__(self) -> None:
        # A set of strings must have the same order in every run.
        os.environ["PYTHONHASHSEED"] = "0"
        # A new process must not take a student's random.py in the current folder for Python's.
        os.environ["PYTHONSAFEPATH"] = "1"
        self._called_off = threading.Event()

    def watch(self, job: partial[T], folder: Path) -> "WatchedJob[T]":
        """Prepare to run a job in a process of its own, which may write only in `folder`."""
        _PROCESSES.set_forkserver_preload(["blackjack_web.cli", job.func.__module__])
        return WatchedJob(job, folder, self._called_off)

    def side_by_side(
        self, tasks: Sequence[Callable[[], T]], progress: Callable[[int], None]
    ) -> list[T]:
        """Do tasks that call `watch`, as many at once as there are cores.

        `progress` is called many times a second, with the number of tasks that are finished.
        """
        pool = ThreadPoolExecutor(cores())
        try:
            futures = [pool.submit(task) for task in tasks]
            while unfinished := wait(futures, _SECONDS_BETWEEN_LOOKS).not_done:
                progress(len(tasks) - len(unfinished))
            progress(len(tasks))
            return [future.result() for future in futures]
        finally:
            self._called_off.set()  # After Ctrl-C, some tasks are still running.
            pool.shutdown(cancel_futures=True)


class WatchedJob(Generic[T]):
    """A function that is called in another process. After a `with` block, no process is left."""

    def __init__(self, job: partial[T], folder: Path, called_off: threading.Event) -> None:
        self._job, self._folder, self._called_off = job, folder, called_off
        self._cleanup = ExitStack()
        self._running: psutil.Process | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._stop()

    def call(self, *arguments: object, cpu_seconds: float) -> T:
        """Call the job. The time that its process takes to start is not counted.

        Raise `Stopped` if it passes a limit or dies. The next call then gets a new process.
        Raise `Mishap` if the fault is not the student's.
        """
        running = self._running or self._start()
        clock_seconds = CLOCK_FACTOR * cpu_seconds
        deadline = None  # Most calls end before the first look, and so need no measuring.
        try:
            self._calls.send(arguments)
            for answered in self._looks(clock_seconds):
                if answered:
                    return self._result()
                used = _cpu_time(running)
                deadline = deadline or used + cpu_seconds
                if used > deadline:
                    raise self._stopped(f"It ran out of time after {cpu_seconds:g} s.")
                if running.memory_info().rss > MEMORY_MB * 2**20:
                    raise self._stopped(f"It took more than {MEMORY_MB} MB of memory.")
            raise self._stopped(f"It ran out of time after waiting for {clock_seconds:g} s.")
        except (EOFError, OSError, psutil.Error):
            self._process.join(1)
            killed = self._process.exitcode == _KILLED_FROM_OUTSIDE
            self._stop()
            if killed:
                raise Mishap.of("Its process was killed from outside.") from None
            raise Stopped("Its process crashed, or ended itself.") from None

    def _start(self) -> psutil.Process:
        try:
            self._calls, its_calls = map(self._cleanup.enter_context, _PROCESSES.Pipe())
            self._questions, its_questions = map(self._cleanup.enter_context, _PROCESSES.Pipe())
            arguments = self._job, self._folder, its_calls, its_questions
            self._process = _PROCESSES.Process(target=serve, args=arguments, daemon=True)
            with its_calls, its_questions:
                self._process.start()
            assert self._process.pid
            self._cleanup.callback(self._process.join)
            self._cleanup.callback(kill_family, self._process.pid)
            if not any(self._looks(_SECONDS_TO_START)):
                raise Mishap.of(f"Python did not start within {_SECONDS_TO_START} s.")
            self._calls.recv()
            self._running = psutil.Process(self._process.pid)
        except (EOFError, OSError, psutil.Error) as error:
            raise Mishap.of(f"Python did not start: {error!r}.") from None
        return self._running

    def _looks(self, seconds: float) -> Iterator[bool]:
        """Yield whether an answer has come, many times a second, for so many seconds.

        The looks are counted in place of the clock, which runs on while a laptop sleeps.
        """
        while seconds > 0:
            if self._called_off.is_set():
                raise CancelledError
            yield self._calls.poll(_SECONDS_BETWEEN_LOOKS)
            seconds -= _SECONDS_BETWEEN_LOOKS

    def _result(self) -> T:
        if isinstance(result := self._calls.recv(), Mishap):
            raise result
        return cast(T, result)

    def _stopped(self, cause: str) -> Stopped:
        """Ask the process where it is, and end it. One that is stuck in one step cannot answer."""
        error = Stopped(cause)
        with suppress(EOFError, OSError):
            self._questions.send("Where are you?")
            if self._questions.poll(1):
                error = Stopped(cause, *self._questions.recv())
        self._stop()
        return error

    def _stop(self) -> None:
        self._running = None
        self._cleanup.close()


def _cpu_time(process: psutil.Process) -> float:
    if sys.platform == "win32":  # Wine gives another process's time only thread by thread.
        return sum(thread.user_time + thread.system_time for thread in process.threads())
    times = process.cpu_times()
    return times.user + times.system
