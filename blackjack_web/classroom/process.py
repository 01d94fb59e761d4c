"""The inside of a process that runs a student's code. `referee.py` is the outside."""

import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

import psutil

from .faults import Mishap
from .guard import confine_to
from .printout import printout, start_printout


def serve(
    job: Callable[..., object], folder: Path, calls: Connection, questions: Connection
) -> None:
    """Say that this process is ready, and then call `job` whenever the referee sends arguments.

    A job reports the faults of the student's code in its result. So what it raises is a `Mishap`.
    """
    _leave_the_terminal()
    confine_to(folder)
    threading.Thread(target=_answer_the_referee, args=[questions]).start()
    calls.send("ready")
    while True:
        arguments = calls.recv()
        start_printout()
        try:
            calls.send(job(*arguments))
        except Exception as error:
            calls.send(Mishap.of(error))


def kill_family(pid: int) -> None:
    """Kill a process and those that it has started.

    Its descendants include any that have left its process group, and the group includes any whose
    own parent has ended.
    """
    with suppress(psutil.Error):
        for descendant in psutil.Process(pid).children(recursive=True):
            with suppress(psutil.Error):
                descendant.kill()
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
    with suppress(psutil.Error):
        psutil.Process(pid).kill()


def _leave_the_terminal() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The referee answers Ctrl-C for all.
    if sys.platform != "win32":
        os.setsid()  # This also starts the process group that `kill_family` ends.
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)
    sys.stderr = os.fdopen(nowhere, "w", encoding="utf-8", errors="replace")
    sys.dont_write_bytecode = True


def _answer_the_referee(questions: Connection) -> None:
    """Say where the job is and what it has printed, when asked. End if the referee is killed."""
    job = threading.main_thread().ident or 0
    with suppress(EOFError, OSError):
        while questions.recv():
            stack = traceback.extract_stack(sys._current_frames()[job])
            questions.send(([(call.filename, call.lineno) for call in stack], printout()))
    kill_family(os.getpid())
